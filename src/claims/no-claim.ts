import { weightOf } from '../figures/alignment.ts';
import { read } from '../figures/read.ts';
import { saysOutOfDate, saysSourcesConflict } from '../language/caveats.ts';
import { cued } from '../language/word-lists.ts';
import type { Statement } from './statements.ts';

/** Talk about the conversation, the search or the answer itself. For text in lower case. */
const chatter = cued({
  plan: [
    /\b(?:let|i|here|below)\b/,
    "^\\W*(?:(?:now|first|next|finally|ok(?:ay)?|so|perfect|great|sure|however|but|unfortunately)\\W+)?(?:let me|let's|i(?:'ll| will|'d| would| can| could|'ve| have| need|'m| am| hope| apologi[sz]e| understand| recommend| suggest| searched| looked| checked| reviewed)\\b|here(?:'s| is| are)\\b(?!.*:.*\\w)|below (?:is|are))",
  ],
  pleasantry: [
    /^\W*(?!the )[a-z]/,
    "^\\W*(?:thanks?|sorry|hello|hi|hope|good luck|(?:great|good) question|you're welcome|happy to|glad|sure|certainly|of course|absolutely|perfect|great|okay|got it|no problem|unfortunately)\\b[^,:—]*$",
  ],
  offer: [
    /\b(?:me|i|feel|helps?|completed)\b/,
    "\\b(?:let me know|feel free to|hope (?:this|that) helps|happy to help|i(?:'d| would)? (?:recommend|suggest)|i(?: can| could| may| might|'ll| will|'d| would)(?: then| also| gladly)? (?:be (?:happy|glad|able)|provide|help|identify|see|tell|check|look|take|try|search|review|answer|need)|search(?:es)? (?:has|have) been (?:\\w+ )?completed)\\b",
  ],
  wish: [/^\W*if you/, "^\\W*if you(?: need| want|'d like| would like) (?:more|further|additional)\\b[^,]*$"],
  overview: [
    /several|a few|a number of|following/,
    '\\b(?:several|a few|a number of|the following) (?:\\w+ )?(?:terms|points|things|provisions|conditions|options|steps|ways|factors|reasons|changes|details|requirements|obligations)(?: to \\w+)?\\W*$',
  ],
  kindOfSource: [
    /(?:appears?|seems?) to|(?:document|text|source|excerpt)s? /,
    '^\\W*(?:(?:it|they|this) (?:appears?|seems?) to be (?:an?|about) |(?:the|these|this) (?:\\w+ )?(?:document|text|source|excerpt)s?(?: (?:you )?provided)? (?:covers?|(?:appears?|seems?) to be|is an?) )',
  ],
  // What the sources are about, and where else to look: the usual company of an abstention.
  subject: [
    /discuss|talk|focus|deal|address|about|(?:ly|just) (?:cover|mention|describe|contain|include|provide)/,
    '^\\W*(?:(?:but|however|instead|rather),? )?(?:(?:it|they|the (?:\\w+ )?(?:lease|contract|agreement|report|policy))(?: \\w+ly| just)? (?:discuss|talk|focus|deal|address)|(?:it|they) only (?:mention|describe|cover)|(?:the|these|this) (?:\\w+ )?(?:documents?|sources?|texts?|results|excerpts?)(?: (?:you )?provided)? (?:(?:\\w+ly|just) (?:cover|mention|describe|contain|include|provide)|(?:\\w+ly )?(?:discuss|talk|focus|deal|address|(?:is|are) about)))',
  ],
  advice: [
    / (?:consult|check|contact|ask|refer|review|verify|confirm|clarify|reach|shar|provid|see)/,
    "\\b(?:you (?:may|might|could|would|will|should)(?: also)?(?: (?:want|need|wish|have) to)?|you'(?:d|ll) (?:need|want) to|please|consider|it(?: is|'s| may be| would be) (?:best|advisable|worth)(?: to)?) (?:consult|check|contact|ask|refer|review|verify|confirm|clarify|reach|shar|provid)|^\\W*(?:to (?:find|get|answer|learn|determine)|for (?:more|further|that|this|details))\\b[^,]*, (?:consult|check|contact|ask|refer|see)\\b",
  ],
  hanSubject: [
    /[只仅]|主要/,
    '(?:文档|文件|资料|材料)(?:中|内容)?(?:只|仅|主要)是?(?:提到|提及|涉及|介绍|讨论|包含|关于)',
  ],
  hanPleasantry: [
    /[好然谢歉起题我是望请迎议疑需]/,
    '^\\W*(?:好的|当然|您好|你好|谢谢|感谢|抱歉|对不起|没问题)[^，,：]{0,12}$|^\\W*(?:好的，)?(?:让我|我来|我将|我会|以下是|下面是)(?!.*：.)|希望[^，。]{0,14}(?:帮|有用)|如(?:果您?)?(?:还)?有[^，。]{0,8}(?:问题|疑问|需要)|请随时|请告诉我|我可以(?:帮|为您|进一步)|欢迎(?:随时|继续)|(?:建议您?|请您?)[^，。]{0,10}(?:咨询|询问|提供更|查阅|联系|核实|确认|参考|查看)',
  ],
});

/** The start of a sentence tells what kind it is. */
const LENGTH = 600;
const LEAD_IN = /(?:[:：]|as follows\.|如下。)[*_]{0,3}$/;
const QUESTION = /[?？]["”*_)]{0,3}$/;
/** A sum, a share or a period is a fact wherever it stands. */
const FACTUAL_KINDS = ['money', 'percent', 'duration', 'measure'];

/** Where a remark can give way to a fact. */
const CLAUSE_END = /[;；，]|,? (?:and|but|so) /;

/** A remark on the sources themselves, which no passage of theirs could back, with no value stated beside it. */
function isCaveat(text: string): boolean {
  const remarks = (part: string): boolean => saysSourcesConflict(part) || saysOutOfDate(part);
  return (
    /document|source|文[档件]|资料|来源/.test(text) &&
    remarks(text) &&
    text.split(CLAUSE_END).every((part) => remarks(part) || !/\d/.test(part))
  );
}

/** Does it only introduce or arrange what follows? */
export function isFrame(text: string, form: Statement['form']): boolean {
  return form === 'heading' || form === 'code' || LEAD_IN.test(text.slice(-16));
}

/** Headings, lead-ins, code, questions and pleasantries need no citation. */
export function makesNoClaim(text: string, form: Statement['form']): boolean {
  if (form === 'code' || QUESTION.test(text.slice(-4))) return true;
  const { words, values } = read(text.slice(0, LENGTH));
  const lower = text.slice(0, LENGTH).toLowerCase().replaceAll('’', "'");
  if (isFrame(text, form) || chatter(lower) || isCaveat(lower)) {
    return !values.some(
      ({ quantity }) => quantity && !quantity.loose && FACTUAL_KINDS.includes(quantity.kind),
    );
  }
  return weightOf(words) < 1 && values.every(({ quantity }) => quantity?.loose);
}
