import { cued } from '../word-lists.ts';

const SOURCES =
  '(?:文档|文件|资料|材料|信息|内容|合同|协议|报告|文中|原文|文本|条款|上下文|结果|手册|知识库)';
const WITHIN = '[^，。；]';

const find = cued({
  doesNotTell: [
    /提及|提到|说明|涉及|涵盖|披露|答案|记载|[载写列注]明|列出|给出|交代|显示|[规约]定/,
    `${SOURCES}${WITHIN}{0,8}?(?:未|没有?|并无|不)(?:[对就]${WITHIN}+?)?(?:明确|具体|直接|详细|作出?|做出?|进行|予以)*(?:提及|提到|说明|涉及|涵盖|答案|(?<!不)披露(?<!信息.{2,9})|记载|[载写列注]明|列出|给出|交代|显示|[规约]定(?!${WITHIN}{0,12}的[，,]))`,
  ],
  hasNoFacts: [
    /提供|包含|有关|关于|相关/,
    `${SOURCES}${WITHIN}{0,8}?(?:未|没有?|并无|不)(?:明确|具体|直接|详细|任何)*(?:提供|包含|有关|关于|相关)${WITHIN}*(?:信息|内容|说明|规定|约定|条款|记载|数据|答案|细节)`,
  ],
  notMentioned: [/提[及到]/, '(?<![他她][并也都]?)(?:未|没有?)(?:明确)?提[及到]'],
  emptyField: [/未/, '(?:^|[:：|])\\s*未(?:说明|约定|载明|注明|找到|提供|知)[。\\s|]*$'],
  notFound: [
    /[找查索看]不?到|发现|获取/,
    `(?:(?:未能?|没[有能]?|无法)(?:[在从]${WITHIN}+)?(?:找到|查到|检索到|发现|看到|获取)|[找查]不到)${WITHIN}*(?:信息|内容|资料|答案|说明|规定|约定|条款|记载|数据)`,
  ],
  iCannot: [
    /无法|不能|难以|不足以/,
    `(?:${SOURCES}|抱歉|我(?!们))[^。；]{0,10}?(?:无法|不能|难以|不足以)(?:为您|准确|直接)?(?:回答|确定|判断|得知|得出|确认|给出|告知|提供${WITHIN}*(?:答案|信息|回答))|根据${WITHIN}*${SOURCES}，?(?:我们?)?(?:无法|不能)(?:提供|进行)|无法(?:回答|[从根][^，。；]*${SOURCES}中?(?:得知|确定|判断|得出)|给出${WITHIN}*(?:答案|回答))`,
  ],
  noFacts: [
    /信息|资料|我不/,
    `(?:没有|暂无|中缺[少乏])${WITHIN}*(?:相关|足够|具体|这方面|关于${WITHIN}+)的?(?:信息|资料)|信息不足|我不(?:知道|清楚|确定)`,
  ],
});

/** Every abstention has one of these, and most sentences have none. */
const HINT = /[未没无不难缺]/;
/** 如未约定 belongs to a rule. */
const CONDITION = /[如若][^，；]{0,20}$/;

export function abstains(clause: string): boolean {
  const match = HINT.test(clause) ? find(clause) : undefined;
  return match !== undefined && !CONDITION.test(clause.slice(0, match.index));
}
