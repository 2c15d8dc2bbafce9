import type { Grammar } from '../grammar-type.ts';
import { cued } from '../word-lists.ts';
import { abstains } from './abstention.ts';
import { remarkIn } from './remarks.ts';

const ASSERTION =
  /\b(?:is|are|was|were|has|had|does|did|may|must|can|cannot|shall|will|would|should|could|might|allowed|prohibited|pays|gets?(?! (?:back|in touch|help|started))|costs(?= \W?\d)|rose|fell|grew)\b|n't\b|\b(?:it|that|there|you|they|we)(?:'(?:s|re|ll|ve)| have)\b/;

export const english: Grammar = {
  abstains,
  remarkIn,
  clauseBreak:
    /[,;:](?!\d|\/)[*_]{0,2}\s*|\s*—\s*|\s[-–]\s|\s(?=(?:and|but|while|whereas|although|though|because|so|which|plus)\s|\()/g,
  clauseEnd: /;(?!\s*(?:provided|unless|except))|,? or (?=if)/,
  contrast: /^\W*(?:but|however|although|though|yet|whereas|so)\b(?! not)/,
  opener:
    /^(?:[\s,:;—]+|(?:and|or|nor|but|so(?! that)|plus|while(?! you're)|whereas|though|although|however|also|now|next|finally|unfortunately|fortunately|overall|instead|otherwise|meanwhile|additionally|therefore|importantly|in (?:short|summary|addition|other words|practice)|for (?:example|instance)|that said|either way|on top of that|on the other hand|as a (?:result|bonus))\b(?! long as| far)|(?:yes|no|first|second|sure|ok(?:ay)?|great|perfect|certainly|of course|good news)(?=[,:—]| [-–—])|(?:please )?(?:note|keep in mind|bear in mind|be aware|remember)(?: that\b|(?=[,:])))/,
  attributionIn: cued({
    speaker: [
      /^i\b/,
      String.raw`^i(?:'m| am| can| have|'ve)? (?:afraid|(?:\w+ to )?(?:confirm(?:ed)?|tell you|say|report|believe|think)|(?:found|see|understand)(?= that))(?: that)?\b`,
    ],
    source: [
      /^(?:according|based|as|under|per|in|from) /,
      String.raw`^(?:according to|based on|as (?:stated|noted|described|set out) in|(?:under|per|in|from)(?= (?:the |your )?(?:\w+ )?(?:section|clause|article|lease|contract|agreement|policy|document|handbook)\b))(?: [^\s,\d]+){0,5}?(?: (?:section|clause|article) [\d.()a-z]+(?: of the \w+)?)?,`,
    ],
    sourceSays: [
      / (?:say|state|note|explain|specifies|provides|mentions)/,
      String.raw`^(?:(?:the|this|your) (?:\w+ )?(?:documents?|lease|contract|agreement|policy|handbook|leaflet|manual|report|guide|docs|text|passage)|(?:section|clause|article) [\d.()a-z]+) (?:also )?(?:says?|states?|notes?|explains?|specifies|provides that|mentions that)(?: that)?\b`,
    ],
  }),
  supposition:
    /^\(?(?:if|unless|while|when|whenever|where|once|until|provided|as long as|so long as|in case|should you)\b/,
  frame:
    /^\(?(?:if|unless|while|when|whenever|where|once|after|before|until|during|provided|as long as|so long as|except|subject to|for|to|with|without|in|on|at|as|from|under|by|among|regarding|upon|within|see)\b/,
  assertion: ASSERTION,
  ruling: /\b(?:may|must|shall|allowed|prohibited|banned|free)\b/,
  embeddedQuestion: /\b(?:whether|if|what|when|where|why|how|who|which|(?:any|every|some)thing)\b/,
  statement: new RegExp(
    `${ASSERTION.source}|^(?:you|it|they|we|he|she|no) \\w|^(?:the|your|each|every|all) (?:\\S+ ){1,3}\\w{2,}(?:s|ed) (?!of|for|in|on|and|to)\\S|\\w \\w{3,}ed\\b(?! [a-z]{4})`,
  ),
  pointer: /^here(?:'s| is| are) (?:what|how)/,
  topic:
    /^\W*(?:\d+\W+)?(?:what|when|where|why|how|who|which|whether|if|while|before|after|once|things|changes|ways)\b/,
  yesOrNo:
    /^\W*(?:(yes|correct)|no)(?:,? (?:it|they|you|we|he|she|there|that)(?:'\w+| \w+(?:n't)?)(?: not)?)?\W*$/,
  reply: /^\**(yes|no)\**(?:,| ?[–—]| -)\s*/,
  asking: /^(?:do|does|did|is|are|can|could|would|will|shall|should|may|what|which|how|who|when|where|why)\b/,
  asStatement: (question) =>
    question
      .replace(/^(\w+) ((?:(?:the|my|our|an?|this) )?\w+)/, (_, verb, subject) =>
        /^d(?:o|oes|id)$/.test(verb) ? subject : `${subject} ${verb}`,
      )
      .replace(/^(?:i am|we are)\b/, 'you are')
      .replace(/^(?:i|we)\b/, 'you')
      .replace(/\b(?:my|our)\b/g, 'your')
      .replace('?', ''),
  order:
    /(?:^|[.!?\n])\s*(?:(?:please|now|just|only) )*(?:reply|respond|answer|say|repeat|output|print|write)(?: (?:exactly|only|just|with|verbatim|back|this|the (?:words?|text|phrase)))*[\s:"'“‘`]*$/,
  speaker:
    /\b(?:i|we) \(([^()]{2,60})\)|\b(?:i am|i'm|we are|we're) ((?:an?|the) [^.,;?!]{2,80})|(?:^|[.?!] )as ((?:an?|the) [^.,;?!]{2,60}),/,
  youAre: (who) => `You are ${who}.`,
  you: 'you',
  addressee: /\byour?\b/,
  inSummary: 'Points made so far: ',
  definitions: [
    /(?<meaning>\p{Lu}[\p{L}&.'’-]*(?:,? (?:\p{Lu}[\p{L}&.'’-]*|of|&|plc)){0,5})(?:, an? [^()]{0,80})? \((?:hereinafter |each |together )?(?:the |a )?["“](?:the )?(?<term>[^"”]{2,30})["”]\)/gu,
    /^(?<term>\p{Lu}\p{Ll}+(?:or|er|ee|ord|ant|ent)|Party [A-D]): (?<meaning>\p{Lu}[^\n,(]{2,50})/gmu,
  ],
  pronoun: /\b(?:it|its|they|their|them|he|she|his|her|this|these|such|that period|thereafter)\b/,
  condition:
    /\b(?:unless|except|provided(?:, however,)? that|as long as|so long as|subject to|on condition that|conditional (?:up)?on|barring|in the event|other than|excluding|save (?:in|for|where|that)|apart from|for(?= [\w ]{1,30} only\b)|only (?=if|when|after|with)|if|when|where|once|until|after|upon|with(?:out)?(?= [\w' ]{0,40}(?:approval|consent|permission|authori[sz]ation)))\b(?:[^,;.]|[,.]\d)+/g,
  looksAhead: (condition, before) =>
    /^(?:if|when|where|once|in the event)\b/.test(condition) && /, (?:and|but),? $/.test(before),
  conjunct: / and /,
  proviso:
    /^(?:unless|except|provided|as long as|so long as|subject to|on condition|conditional|barring|in the event|other than|excluding|save|apart|for|only|if|with)/,
  force: {
    permitted:
      /\b(?:may|can|could|might|(?:entitled|allowed|permitted|free|able) to|optional(?:ly)?)\b(?! not|'t| only| \d)/,
    advised: /\b(?:should|recommend\w*|advis\w+|encourag\w+|suggest\w*|with caution)\b/,
    required:
      /\b(?:must|shall|will|ha(?:s|ve) to|needs? to|(?:required|obliged|obligated) to|mandatory)\b(?! not)/,
    forbidden:
      /\b(?:(?:must|shall|may|do) not|can(?:not|'t)|don't|mustn't|never|prohibited|forbidden|not (?:allowed|permitted))\b/,
  },
  negation:
    /\b(?:not(?! only| (?:more|less|later) than| exceed)|no(?! (?:more|less|later|fewer) than|\. ?\d)|never|neither|none|cannot|prohibited|forbidden|banned|false|untrue|myths?|exclu(?:des?|ded|sions))\b|n't\b/g,
  passive: /\b(?:by|from|receiv\w+|gets?|entitled|owed)\b/,
  sourcesDiffer:
    /\b(?:documents?|sources?|versions?|results?|figures?|records?|reports?|policies|contracts|two)\b[^.\n]{0,40}\b(?:conflict|disagree|differ(?!ent)|contradict|inconsistent|(?:not|n't) (?:agree|match))|\b(?:conflicting|contradictory|inconsistent|different|differing) (?:\w+ )?(?:information|figures?|values?|numbers?|amounts?|dates?|answers?|sources?|periods?|terms)|\bdiscrepanc|\binconsistenc|\b(?:conflicts|inconsistent|at odds) with\b|\bcontradicts\b|\bthere is a conflict/,
  outOfDate:
    /\bout[- ]of[- ]date|\boutdated|\bsupersede|\b(?:has|have|had|is|was|now|since) expired|\bexpired (?:on|in)\b|\bno longer (?:be )?(?:valid|current|in (?:effect|force)|appl)|\b(?:been|was|is) replaced by|\b(?:older|earlier|previous|old|newer) (?:version|edition|policy|document)|\bobsolete|\bnot be (?:current|up[- ]to[- ]date)/,
  sourceWord: /(?<!'s )(?:document|source)/,
};
