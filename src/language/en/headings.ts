/** Adjectives that settle a question, where "monthly" or "key" would only pick a subject. */
const SETTLING = `free|complimentary|unlimited|unrestricted|uncapped|mandatory|compulsory|automatic|guaranteed|lifetime
  |perpetual|irrevocable|exclusive|instant|immediate|same-day|next-day|zero|harmless|illegal|unsafe|ineffective
  |non-?(?:refundable|transferable|negotiable|exclusive|binding|compliant)`;
/** These settle one only after their noun: "Parking available", but not "Available plans". */
const PREDICATES = `refundable|transferable|negotiable|available|unavailable|optional|valid|invalid|void|binding|liable
  |responsible|exempt|eligible|ineligible|payable|welcome|forbidden|safe|legal|extra|up|down|flat`;
/** Verbs as a headline has them. Those that are as often plural nouns, such as "costs", are left out. */
const VERBS = `covers|includes|excludes|requires|allows|permits|prohibits|renews|expires|applies|owns|bears|keeps|retains
  |voids|rises|falls|grows|doubles|reduces|prevents|improves|exceeds|beats|wins|loses`;
const COMPARING =
  'higher|lower|cheaper|faster|slower|safer|better|worse|stronger|weaker|highest|lowest|cheapest';
/** A count of these is a count of the answer's own parts. */
const OWN_PARTS = `key|main|major|top|common|important|possible|quick|things|points|steps|ways|options|reasons|factors|tips
  |notes|issues|areas|examples|types|kinds|parts|caveats|exceptions|questions|takeaways|scenarios|cases|approaches`;
/** What follows one of these and a colon is a value, not a subtitle. */
const ATTRIBUTES =
  'answer|verdict|status|result|winner|law|jurisdiction|venue|owner|landlord|tenant|buyer|seller|ceo|cause';

const KINDS = [
  String.raw`(?<![\w-])(?:${SETTLING})(?![\w-])|\w-(?:free|friendly)\b|\b24/7\b|\bfull(?:y)? (?:refund|cover|liab|paid)`,
  String.raw`\w (?:${PREDICATES})(?:$| (?:for|to|in|on|at|until|after|from)\b)(?<!(?:sign|set|follow|wrap|back|break|summing|setting|signing) (?:up|down).{0,6})`,
  String.raw`\w (?:${VERBS})(?: \w|$)|\w only$|\b(?:never|not|without)\b`,
  String.raw`^(?:${COMPARING}) \w|\w (?:${COMPARING})(?:$| than)`,
  String.raw`^(?:[1-9]\d?|two|three|four|five|six|seven|eight|nine|ten) (?!.*\b(?:${OWN_PARTS})\b)(?:\w+ )?\w+s\b(?<!^\d+ \w+)`,
  String.raw`\b(?:${ATTRIBUTES}): \w|: (?:yes|no|none)$`,
];

/** A heading that asks, or that names what follows, states nothing. */
const ASKS = String.raw`^(?:what|when|where|who|which|whether|if|making|keeping|getting|staying|how (?:to|do|much|many|long))\b|.*\?$`;

export const englishHeadline = `^(?!${ASKS}).*?(?:${KINDS.join('|')})`.replace(/\n\s*/g, '');
