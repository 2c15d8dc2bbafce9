import { cued } from '../word-lists.ts';

const SOURCE =
  '(?:the|these|this|your) (?:\\w+ )?(?:documents?|sources?|texts?|results|excerpts?)(?: (?:you )?provided)?';
const LOOK_ELSEWHERE =
  '(?:(?:consult|check|contact|ask|review|confirm|speak|talk|seek|reach|try|refer(?:ring)? to)(?:ing)?|(?:verif|clarif)(?:y|ying)|shar(?:e|ing)|provid(?:e|ing) (?:more|additional|further|the|it|me|that))\\b';

/** Kinds of clause that state no fact. Each pattern is about one clause, after its opening words. */
export const remarkIn = cued({
  ownWork: [
    /^(?:let|i)\b/,
    "^(?:let me|let's|i(?:'ll| will|'d| would| can| could| may| might|'ve| have| need|'m| am| apologi[sz]e| hope (?:this|that|it) \\w+| understand| recommend| suggest| \\w+ed| read| found| see))\\b",
  ],
  leadIn: [
    /^here|^below|several|a few|a number of|following|there are/,
    "^(?:here(?:'s| is| are)|below (?:is|are))\\b|^(?:there are|(?:it|the \\w+) (?:has|lists|includes|contains|sets out)) (?:several|a few|a number of|the following|two|three|four|five) (?:\\w+ )?(?:terms|points|things|provisions|conditions|options|steps|ways|factors|reasons|changes|details|requirements|obligations)\\b",
  ],
  pleasantry: [
    /^(?!the )/,
    "^(?:thanks?(?! to)|sorry|hello|hi|hope (?:this|that|it) \\w+|good news\\W*$|sources?: |good luck|(?:great|good) question|you're welcome|happy to|glad|feel free|(?:please |just )?let me know|don't hesitate)\\b|^(?:sure|certainly|of course|absolutely|perfect|great|okay|got it|no problem)\\W*$",
  ],
  searched: [/completed/, '\\bsearch(?:es)? (?:has|have) been (?:\\w+ )?completed'],
  disclaimer: [
    /advice|information|substitute|reference/,
    "\\b(?:not|n't|no) (?:\\w+ ){0,4}(?:legal|medical|financial|tax|professional|investment) advice|\\bfor (?:general )?(?:information(?:al purposes)?|reference) only|^this is (?:only |just )?general information",
  ],
  // What the sources are about, and where else to look: the usual company of an abstention.
  kindOfSource: [
    /(?:appears?|seems?) to|(?:document|text|source|excerpt)s? /,
    `^(?:(?:it|they|this) (?:appears?|seems?) to be (?:an?|about) |${SOURCE} (?:covers?|(?:appears?|seems?) to be|is an?) )`,
  ],
  subject: [
    /discuss|talk|focus|deal|address|about|(?:ly|just) (?:cover|mention|describe|contain|include|provide)/,
    `^(?:(?:it|they|the (?:\\w+ )?(?:lease|contract|agreement|report|policy))(?: \\w+ly| just)? (?:discuss|talk|focus|deal|address)|(?:it|they) only (?:mention|describe|cover)|${SOURCE} (?:(?:\\w+ly|just) (?:cover|mention|describe|contain|include|provide)|(?:\\w+ly )?(?:discuss|talk|focus|deal|address|(?:is|are) about)))`,
  ],
  advice: [
    new RegExp(LOOK_ELSEWHERE),
    `^(?:you (?:may|might|could|would|will|should)(?: also)?(?: (?:want|need|wish|have) to)? |you'(?:d|ll) (?:need|want) to |please |do |consider |be sure to |it(?: is|'s| may be| would be| might be) (?:\\w+ ){0,2}?(?:best|advisable|worth|wise|idea)(?: to)? |(?=ask|consult|check|confirm|contact|refer|try (?:re|ask|search)))(?:double-)?${LOOK_ELSEWHERE}`,
  ],
});
