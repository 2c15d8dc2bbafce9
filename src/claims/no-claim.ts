import { weightOf } from './alignment.ts';
import { saysOutOfDate, saysSourcesConflict } from './caveats.ts';
import { read } from './reading.ts';
import type { Statement } from './statements.ts';
import { once } from './word-lists.ts';

/** Talk about the conversation, the search or the answer itself. */
const chatter = once(
  () =>
    new RegExp(
      [
        "^\\W*(?:(?:now|first|next|finally|ok(?:ay)?|so|perfect|great|sure|however|but|unfortunately)\\W+)?(?:let me|let['’]s|I(?:['’]ll| will|['’]d| would| can| could|['’]ve| have| need|['’]m| am| hope| apologi[sz]e| understand| recommend| suggest| searched| looked| checked| reviewed)\\b|here(?:['’]s| is| are)\\b(?!.*:.*\\w)|below (?:is|are))",
        "^\\W*(?:thanks?|sorry|hello|hi|hope|good luck|(?:great|good) question|you['’]re welcome|happy to|glad|feel free|sure|certainly|of course|absolutely|perfect|great|okay|got it|no problem|unfortunately)\\b[^,:—]*$",
        // What the sources are about, and where else to look: the usual company of an abstention.
        '^\\W*(?:(?:but|however|instead|rather),? )?(?:(?:it|they|the (?:\\w+ )?(?:lease|contract|agreement|report|policy))(?: \\w+ly| just| only)? (?:discuss|talk|focus|deal|address)|(?:it|they) only (?:mention|describe)|(?:the|these|this) (?:\\w+ )?(?:documents?|sources?|texts?|results|excerpts?)(?: (?:you )?provided)? (?:(?:\\w+ly|just) (?:cover|mention|describe|contain|include|provide)|(?:\\w+ly )?(?:discuss|talk|focus|deal|address|(?:is|are) about)))',
        '^\\W*(?:to (?:find|get|answer|learn|determine)|for (?:more|further|that|this|details))\\b[^,]{0,80}, (?:consult|check|contact|ask|refer|see)\\b',
        '(?:文档|文件|资料|材料)(?:中|内容)?(?:只|仅|主要)是?(?:提到|提及|涉及|介绍|讨论|包含|关于)',
        '\\bsearch(?:es)? (?:has|have) been (?:\\w+ )?completed',
        "\\b(?:let me know|feel free to|hope (?:this|that) helps|happy to help|I['’]d (?:recommend|suggest)|I (?:would )?(?:recommend|suggest)|I can (?:provide|help|identify|see|tell))\\b",
        "\\b(?:you (?:may|might|could|would|will|should)(?: also)?(?: want to| need to| wish to| have to)?|you['’](?:d|ll) (?:need|want) to|please|consider|(?:it is|it['’]s|it may be|it would be) (?:best|advisable|worth)(?: to)?) (?:consult|check|contact|ask|refer|review|verify|confirm|clarify|reach|shar|provid)",
        '^\\W*(?:好的|当然|您好|你好|谢谢|感谢|抱歉|对不起|没问题)[^，,：]{0,12}$|^\\W*(?:好的，)?(?:让我|我来|我将|我会|以下是|下面是)(?!.*：.)|希望[^，。]{0,14}(?:帮|有用)|如(?:果您?)?(?:还)?有[^，。]{0,8}(?:问题|疑问|需要)|请随时|欢迎(?:随时|继续)|(?:建议您?|请您?)[^，。]{0,10}(?:咨询|查阅|联系|核实|确认|参考|查看)',
      ].join('|'),
      'i',
    ),
);

/** The start of a sentence tells what kind it is. */
const LENGTH = 600;
const LEAD_IN = /(?:[:：]|as follows\.|如下。)[*_]{0,3}$/;
const QUESTION = /[?？]["”*_)]{0,3}$/;
/** A sum, a share or a period is a fact wherever it stands. */
const FACTUAL_KINDS = ['money', 'percent', 'duration', 'measure'];

/** A remark on the sources themselves, which no passage of theirs could back. */
const isCaveat = (text: string): boolean =>
  /document|source|文[档件]|资料|来源/i.test(text) && (saysSourcesConflict(text) || saysOutOfDate(text));

/** Does it only introduce or arrange what follows? */
export function isFrame(text: string, form: Statement['form']): boolean {
  return form === 'heading' || form === 'code' || LEAD_IN.test(text.slice(-16));
}

/** Headings, lead-ins, code, questions and pleasantries need no citation. */
export function makesNoClaim(text: string, form: Statement['form']): boolean {
  if (form === 'code' || QUESTION.test(text.slice(-4))) return true;
  const { words, values } = read(text.slice(0, LENGTH));
  if (isFrame(text, form) || chatter().test(text.slice(0, LENGTH)) || isCaveat(text.slice(0, LENGTH))) {
    return !values.some(
      ({ quantity }) => quantity && !quantity.loose && FACTUAL_KINDS.includes(quantity.kind),
    );
  }
  return weightOf(words) < 1 && values.every(({ quantity }) => quantity?.loose);
}
