import { cued } from '../language/word-lists.ts';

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
const english = cued({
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
    `\\b(?:is|are|remains?) silent\\b|\\b(?:say|state|mention|contain)s? nothing\\b|\\bnothing in (?:the|these|this) ${WITHIN}(?:about|${TELL})|\\bunclear (?:from|whether|if)\\b`,
  ],
  undecidable: [
    /not be \w+ed |(?:possible|unable|no way) to |scope/,
    `(?:can|could) not be (?:determined|answered|confirmed|established) (?:from|based|with)|${SOURCES}, it(?: is|'s) (?:not |im)possible to (?:determine|say|tell|answer)|(?:(?:not possible|impossible|unable|no way) to (?:determine|say|tell|answer|find|know)\\b[^.;]*|(?:outside|beyond) the scope of ${WITHIN})\\b${SOURCES}\\b`,
  ],
});

const HAN_SOURCES =
  '(?:文档|文件|资料|材料|信息|内容|合同|协议|报告|文中|原文|文本|条款|上下文|结果|手册|知识库)';
const HAN_WITHIN = '[^，。；]';

const chinese = cued({
  doesNotTell: [
    /提及|提到|说明|涉及|涵盖|披露|答案|记载|[载写列注]明|列出|给出|交代|显示|[规约]定/,
    `${HAN_SOURCES}${HAN_WITHIN}{0,8}?(?:未|没有?|并无|不)(?:[对就]${HAN_WITHIN}+?)?(?:明确|具体|直接|详细|作出?|做出?|进行|予以)*(?:提及|提到|说明|涉及|涵盖|答案|(?<!不)披露(?<!信息.{2,9})|记载|[载写列注]明|列出|给出|交代|显示|[规约]定(?!${HAN_WITHIN}{0,12}的[，,]))`,
  ],
  hasNoFacts: [
    /提供|包含|有关|关于|相关/,
    `${HAN_SOURCES}${HAN_WITHIN}{0,8}?(?:未|没有?|并无|不)(?:明确|具体|直接|详细|任何)*(?:提供|包含|有关|关于|相关)${HAN_WITHIN}*(?:信息|内容|说明|规定|约定|条款|记载|数据|答案|细节)`,
  ],
  notMentioned: [/提[及到]/, '(?<![他她][并也都]?)(?:未|没有?)(?:明确)?提[及到]'],
  emptyField: [/未/, '(?:^|[:：|])\\s*未(?:说明|约定|载明|注明|找到|提供|知)[。\\s|]*$'],
  notFound: [
    /[找查索看]不?到|发现|获取/,
    `(?:(?:未能?|没[有能]?|无法)(?:[在从]${HAN_WITHIN}+)?(?:找到|查到|检索到|发现|看到|获取)|[找查]不到)${HAN_WITHIN}*(?:信息|内容|资料|答案|说明|规定|约定|条款|记载|数据)`,
  ],
  iCannot: [
    /无法|不能|难以|不足以/,
    `(?:${HAN_SOURCES}|抱歉|我(?!们))[^。；]{0,10}?(?:无法|不能|难以|不足以)(?:为您|准确|直接)?(?:回答|确定|判断|得知|得出|确认|给出|告知|提供${HAN_WITHIN}*(?:答案|信息|回答))|根据${HAN_WITHIN}*${HAN_SOURCES}，?(?:我们?)?(?:无法|不能)(?:提供|进行)|无法(?:回答|[从根][^，。；]*${HAN_SOURCES}中?(?:得知|确定|判断|得出)|给出${HAN_WITHIN}*(?:答案|回答))`,
  ],
  noFacts: [
    /信息|资料|我不/,
    `(?:没有|暂无|中缺[少乏])${HAN_WITHIN}*(?:相关|足够|具体|这方面|关于${HAN_WITHIN}+)的?(?:信息|资料)|信息不足|我不(?:知道|清楚|确定)`,
  ],
});

/** Every abstention has one of these, and most sentences have none. */
const HAN_HINT = /[未没无不难缺]/;
const HINT =
  /\b(?:no|not|none|neither|nothing|nowhere|never|cannot|lacks?|fails?|silent|scope|insufficient|impossible|un(?:able|answerable|clear|known|specified|available))\b|n['’]t|n\/a/;
/** "Unless otherwise specified" and "if not stated" belong to a rule. */
const CONDITION = /\b(?:if|unless|where|when)\b[^,;]*$|[如若][^，；]{0,20}$/;
/** Enough for any real clause, and it bounds the patterns' work. */
const LENGTH = 600;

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

/** Does a clause say that the sources do not tell? "The lease does not allow pets" is a fact instead. */
export function isAbstention(clause: string): boolean {
  const lower = clause.slice(0, LENGTH).toLowerCase().replaceAll('*', '');
  const isHan = HAN_HINT.test(lower);
  if (!isHan && !HINT.test(lower)) return false;
  const text = isHan ? lower : plainEnglish(lower);
  const match = (isHan ? chinese : english)(text);
  return match !== undefined && !CONDITION.test(text.slice(0, match.index));
}
