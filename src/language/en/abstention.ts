import { cued } from '../word-lists.ts';

/** What an answer calls its sources. Such a thing cannot "cover" or "include" anything but information. */
const SOURCES =
  '(?:documentation|context|information|knowledge base|(?:document|source|text|passage|excerpt|material|result|file|article|pdf|page|snippet)s?)';
/** These are sources too, but also things in the world: "the policy does not cover floods" is a fact. */
const INSTRUMENTS =
  '(?:it|they|notes|terms|policies|changelog|(?:lease|contract|agreement|policy|report|addendum|amendment|handbook|manual|letter|paper|filing|clause|section|invoice|spreadsheet|table|memo|guide|faq)s?)';
const TEXTS = `(?:${SOURCES}|${INSTRUMENTS})`;
const TELL =
  '(?:say|state|mention|specif(?:y|ie)|address|indicate|discuss|describe|tell|explain|detail|answer|clarify|define|identify|name|list|reference|talk|speak|go into|touch on|set out|disclose(?! (?:personal|confidential|your))|elaborate|break (?:down|out)|make (?:it )?clear|spell out)';
const TOLD = '(?:stated|mentioned|specified|addressed|indicated|discussed|described|detailed)';
const TERMS = '(?:clauses?|provisions?|anything (?:about|on|regarding))';
const FACTS =
  '(?:information|info|details?|mention|indication|reference|answer|specifics|figures?|data (?:on|about|for)|guidance)';
const WITHIN = '[^,;.]*?';
const A_TEXT_DOES = `\\b${TEXTS}\\b[^,;.]* d(?:o|oes|id)`;

const DOES_NOT = /(?:do|does|did) not /;
const NO = /\bno /;

/** For text in the form that `plainEnglish` gives. */
const find = cued({
  doesNotTell: [DOES_NOT, ` not ${TELL}\\b`, A_TEXT_DOES],
  doesNotHave: [
    DOES_NOT,
    ' not (?:cover|contain|include|provide|give|show(?<!the results do not show)|have(?! to)|offer)\\b',
    `\\b${SOURCES}(?: (?:you |you've |i |that )?(?:\\w+ )?(?:provided|shared|given|supplied|available|have|here))? d(?:o|oes|id)`,
  ],
  hasNoFacts: [
    / not (?:contain|include|provide|give|have|offer|show)/,
    ` not (?:contain|include|provide|give|have|offer|show) ${WITHIN}\\b(?:${FACTS}|${TERMS})`,
    A_TEXT_DOES,
  ],
  iCannot: [
    /\bi\b/,
    "\\bi(?:'m|'ve| am| was| do| did| can| could| have)?(?: \\w+| \\w+ed\\b[^.;]*?(?:and|but) \\w+)? (?:not(?: been)?(?: able to)?|unable to)(?: \\w+ly)? (?:have|find|found|see|know|answer|determine|provide|tell|confirm|say|locate|give|verify|help|sure|certain|aware|access|identify|offer|assist|possess|advise|comment|do that)\\b",
  ],
  iFoundNothing: [
    /(?:have|f[oi]u?nd|see) no/,
    '\\b(?:i|we(?! have)) (?:have|found|see|find|could find) no(?:thing)?\\b',
  ],
  noClause: [NO, `\\bno (?:\\w+ ){0,2}${TERMS} (?:about|on|regarding|concerning|for|in|that)\\b`],
  noneIsTold: [NO, `\\bno [^,;.]+ (?:is|are|was|were)(?: \\w+ly)? ${TOLD}\\b`],
  noSourceTells: [
    /\b(?:none|neither|no) /,
    `\\b(?:(?:none|neither) of (?:the|these|your) ${WITHIN}|neither (?:the )?|no )${TEXTS}\\b${WITHIN} (?:${TELL}|cover|contain|give|provide)`,
  ],
  noFacts: [
    /\b(?:no|not (?:enough|sufficient|any)|insufficient|lacks?) /,
    `\\b(?<!(?:collect|store|share|send|sell|keep)s? )(?:no|not (?:enough|sufficient|any)|insufficient|lacks?) (?:(?!personal|confidential|customer)\\w+ ){0,2}${FACTS}\\b(?! (?:may|shall|must|will|can be (?!found)|is (?:shared|collected|stored|sent|sold)))`,
  ],
  isNotTold: [
    /(?:not|nowhere) \w+ed\b/,
    `(?:(?:\\b(?:is|are|was|were)|'s|[:|]) not|nowhere|\\(not|^not) ${TOLD}\\b`,
  ],
  emptyField: [
    /^not |[:|]\W*(?:not |un|n\/a)/,
    '^not (?:found|given|provided)\\b|[:|]\\W*(?:not (?:found|given|provided)|unknown|unspecified|n/a)\\W*$',
  ],
  notInSources: [
    / not (?:\w+ ){0,3}(?:in|from|by|within) /,
    ` not (?:(?:be )?(?:found|covered|included|provided|given|listed|available|contained|present|shown|defined|clear|appear)(?: anywhere)? (?:in|from|by|within)|in(?<=(?:is|are) not in)) (?:the|these|this|any|either|your|my)\\b${WITHIN}\\b${SOURCES}\\b`,
  ],
  notInText: [
    / not (?:something|given|covered)/,
    ` not (?:something (?:that )?(?:the|these|this) ${WITHIN}${TEXTS}\\b|covered (?:in|by) the \\w+ you\\b|given(?<=(?:is|are) not given)\\W*$(?<=\\b(?:exact|specific|precise) .*))`,
  ],
  nothingFound: [NO, `\\bno (?:\\w+ ){0,2}(?:${SOURCES}|matches) (?:was|were) (?:found|returned)`],
  notInInstrument: [
    / not covered in/,
    `^(?:that|this|it)(?: is|'s) not covered in the (?:\\w+ )?${INSTRUMENTS}`,
  ],
  noResults: [
    /search|unanswerable/,
    '\\bsearch(?:es)? (?:did not (?:return|find|turn up)|(?:returned|found) no)|^\\W*unanswerable',
  ],
  factsMissing: [
    /not (?:avail|provided|given|included|found)|unavail/,
    `\\b${FACTS}\\b${WITHIN} (?:is|are|was) (?:not (?:available|provided|given|included|found)|unavailable)`,
  ],
  onlyPart: [
    /but not/,
    `\\b${SOURCES} (?:only )?(?:contain|include|show|give|cover|mention)s?\\b[^.;]*\\bbut not\\b`,
  ],
  silence: [
    /silent|nothing|unclear/,
    `\\b${TEXTS} (?:is|are|remains?) (?:\\w+ )?silent\\b|\\bsilent (?:on|about|as to)\\b|\\b(?:say|state|mention|contain)s? nothing\\b|${TEXTS} ha(?:s|ve) nothing (?:on|about)|\\bnothing in (?:the|these|this) ${WITHIN}(?:about|${TELL})|\\bunclear (?:from|whether|if)\\b`,
  ],
  undecidable: [
    /not be \w+ed |(?:possible|unable|no way) to |scope/,
    `(?:can|could) not be (?:determined|answered|confirmed|established) (?:from|based|with)|${SOURCES}, it(?: is|'s) (?:not |im)possible to (?:determine|say|tell|answer)|(?:(?:not possible|impossible|unable|no way) to (?:determine|say|tell|answer|find|know)\\b[^.;]*|(?:outside|beyond) the scope of ${WITHIN})\\b${SOURCES}\\b`,
  ],
});

/** One spelling for each negation, with no adverb after it. It keeps the patterns small. */
function plainEnglish(text: string): string {
  return text
    .replaceAll('’', "'")
    .replace(/can't|cannot/g, 'can not')
    .replace(/n't| never/g, ' not')
    .replace(/ fails? to /g, ' does not ')
    .replace(', however,', '')
    .replace(/ not(?: (?!only)\w+ly| seem to| appear to| also| yet| itself| themselves)+/g, ' not');
}

/** Every abstention has one of these, and most sentences have none. */
const HINT =
  /\b(?:no|not|none|neither|nothing|nowhere|never|cannot|lacks?|fails?|silent|scope|insufficient|impossible|un(?:able|answerable|clear|known|specified|available))\b|n['’]t|n\/a/;
/** "Unless otherwise specified" and "if not stated" belong to a rule. */
const CONDITION = /\b(?:if|unless|where|when)\b[^,;]*$/;

export function abstains(clause: string): boolean {
  if (!HINT.test(clause)) return false;
  const text = plainEnglish(clause);
  const match = find(text);
  return match !== undefined && !CONDITION.test(text.slice(0, match.index));
}
