import { once } from './word-lists.ts';

const NOT = "(?:n['’]t|\\s(?:not|never)|(?<=can)not)";
const ADVERBS = '(?:\\s(?:\\w+ly|seem to|appear to|also|yet|itself|themselves))*';
/** What an answer calls its sources. Such a thing cannot "cover" or "include" anything but information. */
const SOURCES =
  'documents?|documentation|sources?|texts?|passages?|excerpts?|context|materials?|results?|information|files?|articles?|pdfs?|pages?|snippets?|knowledge base';
/** These are sources too, but also things in the world: "the policy does not cover floods" is a fact. */
const INSTRUMENTS =
  'lease|contract|agreement|policy|policies|report|addendum|amendment|handbook|manual|notes|letter|paper|filing|terms|clause|section|invoice|spreadsheet|table|memo|guide|faq|it|they';
const TELL =
  'say|state|mention|specify|address|indicate|discuss|describe|tell|explain|detail|answer|clarify|define|identify|name|list|reference|talk|speak|make (?:it )?clear|spell out';
const TOLD = 'stated|mentioned|specified|addressed|indicated|discussed|described|detailed';
const TERMS = 'clauses?|provisions?|anything (?:about|on|regarding)';
const FACTS =
  'information|info|details?|mention|indication|reference|answer|specifics|data (?:on|about)|guidance';

const english = once(
  () =>
    new RegExp(
      [
        `\\bI(?:['’]m| am| was| do| did| can| could| have|['’]ve)?${ADVERBS}(?:\\s\\w+)?(?:${NOT}${ADVERBS}(?: been)?(?: able to)?| unable to)${ADVERBS}\\s(?:have|find|found|see|know|answer|determine|provide|tell|confirm|say|locate|give|verify|help|sure|certain|aware|access|identify|offer|assist|possess|advise|comment|do that)\\b`,
        `\\b(?:I|we) (?:have|found|see|find|could find) no(?:thing)?\\b(?<!we have no)`,
        `\\b(?:${SOURCES}|${INSTRUMENTS})\\b[^,;.]{0,40}?\\s(?:do|does|did)${NOT}${ADVERBS}\\s(?:(?:${TELL})\\b|(?:contain|include|provide|give|have|offer|show)\\s[^,;.]{0,40}?\\b(?:${FACTS}|${TERMS}))`,
        `\\b(?:${SOURCES})\\b(?: (?:you |I |that )?(?:\\w+ )?(?:provided|shared|given|supplied|available|have|here))?\\s(?:do|does|did)${NOT}${ADVERBS}\\s(?:cover|contain|include|provide|give|show|have(?! to)|offer)\\b`,
        `\\bno (?:\\w+ ){0,2}(?:${TERMS}) (?:about|on|regarding|concerning|for|in|that)\\b|\\bno [^,;.]{1,40} (?:is|are|was|were)${ADVERBS} (?:${TOLD})\\b`,
        `\\b(?:none|neither) of the [^,;.]{0,30}?(?:${SOURCES}|${INSTRUMENTS})s?\\b[^,;.]{0,20}?\\s(?:${TELL}|cover|contain|give|provide)|\\b(?:neither|no) (?:${SOURCES}|${INSTRUMENTS}) (?:${TELL})`,
        `\\b(?:no|(?:not|n['’]t) (?:enough|sufficient|any)|insufficient|lacks?) (?:(?!personal|confidential|customer)\\w+ ){0,2}(?:${FACTS})\\b(?! (?:may|shall|must|will|can be (?!found)|is (?:shared|collected|stored|sent|sold)))`,
        `(?:(?:\\b(?:is|are|was|were)|['’]s|[:|(])${NOT}|\\bnowhere)${ADVERBS}\\s(?:${TOLD})\\b|\\(not (?:${TOLD})|^not (?:${TOLD}|found|given|provided)\\b|[:|]\\W*(?:not (?:found|given|provided)|unknown|unspecified|n/a)\\W*$`,
        `${NOT}${ADVERBS}\\s(?:be )?(?:found|covered|included|provided|given|listed|available|contained|present|shown|defined|clear|appear)(?: anywhere)? (?:in|from|by|within) (?:the|these|this|any|your|my)\\b[^,;.]{0,25}?\\b(?:${SOURCES})\\b`,
        `\\b(?:${FACTS})\\b[^,;.]{0,60}?\\s(?:is|are|was)(?:${NOT} (?:available|provided|given|included|found)| unavailable)`,
        `\\b(?:${SOURCES}) (?:only )?(?:contains?|includes?|shows?|gives?|covers?|mentions?)\\b[^.;]{0,120}\\bbut not\\b`,
        `\\b(?:is|are)${NOT} in the (?:\\w+ )?(?:${SOURCES})\\b`,
        `\\b(?:is|are|remains?) silent\\b|\\b(?:says?|states?|mentions?|contains?) nothing\\b|\\bnothing in the [^,;.]{0,30}?(?:about|${TELL})|\\bunclear (?:from|whether|if)\\b`,
        `\\b(?:cannot|can['’]t|could not) be (?:determined|answered|confirmed|established) (?:from|based|with)|\\b(?:not possible|impossible|unable) to (?:determine|say|tell|answer|find)\\b[^.;]{0,80}\\b(?:${SOURCES})\\b|\\b(?:outside|beyond) the scope of (?:the|these|this) (?:\\w+ )?(?:${SOURCES})`,
      ].join('|'),
      'i',
    ),
);

const HAN_SOURCES =
  '文档|文件|资料|材料|信息|内容|合同|协议|报告|文中|原文|文本|条款|上下文|结果|手册|知识库';
const chinese = once(
  () =>
    new RegExp(
      [
        `(?:${HAN_SOURCES})[^，。；]{0,8}?(?:未|没有?|并无|不)(?:[对就][^，。；]{1,20}?)?(?:明确|具体|直接|详细|作出?|做出?|进行|予以)*(?:提及|提到|说明|涉及|记载|载明|写明|列明|列出|注明|给出|交代|显示|(?:规定|约定)(?![^，。；]{0,12}的[，,])|(?:提供|包含|有关|关于|相关)[^，。；]{0,24}(?:信息|内容|说明|规定|约定|条款|记载|数据|答案|细节))`,
        '(?<![他她][并也都]?)(?:未|没有?)(?:明确)?(?:提及|提到)|(?:^|[:：|])\\s*未(?:说明|约定|载明|注明|找到|提供|知)[。\\s|]*$',
        '(?:未能?|没有?|无法|没能)(?:[在从][^，。；]{1,14})?(?:找到|查到|检索到|发现|看到|获取)[^，。；]{0,30}(?:信息|内容|资料|答案|说明|规定|条款|记载|数据)|[找查]不到[^，。；]{0,20}(?:信息|内容|资料|答案)',
        `(?:${HAN_SOURCES}|抱歉|我(?!们))[^。；]{0,10}?(?:无法|不能|难以|不足以)(?:为您|准确|直接)?(?:回答|确定|判断|得知|得出|确认|给出|告知|提供[^，。；]{0,20}(?:答案|信息|回答))|根据[^，。；]{0,8}(?:${HAN_SOURCES})，?(?:我们?)?(?:无法|不能)(?:提供|进行)`,
        '无法(?:回答|给出[^，。；]{0,8}(?:答案|回答))|(?:没有|暂无)[^，。；]{0,16}(?:相关|足够|具体|这方面|关于[^，。；]{1,20})的?(?:信息|资料)|信息不足|我(?:不知道|不清楚|不确定)',
      ].join('|'),
    ),
);

/** Every abstention has one of these, and most sentences have none. */
const HINT =
  /\b(?:no|not|none|neither|nothing|nowhere|never|cannot|lacks?|silent|scope|insufficient|impossible|un(?:able|clear|known|specified|available))\b|n['’]t|n\/a|[未没无不难]/i;
/** "Unless otherwise specified" and "if not stated" belong to a rule. */
const CONDITION = /\b(?:if|unless|where|when)\b[^,;]{0,60}$|(?:如果?|若)[^，；]{0,20}$/i;
/** Enough for any real clause, and it bounds the patterns' work. */
const LENGTH = 600;

/** Does a clause say that the sources do not tell? "The lease does not allow pets" is a fact instead. */
export function isAbstention(clause: string): boolean {
  const text = clause.slice(0, LENGTH);
  if (!HINT.test(text)) return false;
  const plain = text.replaceAll('*', '');
  const match = (/[未没无不难]/.test(plain) ? chinese() : english()).exec(plain);
  return match !== null && !CONDITION.test(plain.slice(0, match.index));
}
