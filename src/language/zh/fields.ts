import type { FieldLanguage } from '../fields-type.ts';

/** The question in a name, with what takes its place for a yes and for a no. */
const QUESTIONS: [RegExp, string, string][] = [
  [/是否(?:有|存在)|有无|有没有/, '有', '没有'],
  [/(?:是否可以?|可否|是否能够?|能否)/, '可以', '不得'],
  [/是否[为是]/, '是', '不是'],
  [/是否/, '', '不'],
  [/^(?=允许|可|需|包[含括]|含|自动)/, '', '不'],
  [/^有?/, '有', '没有'],
];

const topicOf = (label: string, subject?: string): string => (subject ? `${subject}的${label}` : label);

export const chineseFields: FieldLanguage = {
  patterns: {
    yes: /^(?:是的?|有|可以|允[许許])(?!\p{L}|\/)/u,
    no: /^(?:否|不是?|[无無]|[没沒]有|不可以|不允[许許])(?!\p{L})/u,
    notStated:
      /^[(（[]?(?:(?:未知|不详|不适用)[)）\]]?$|(?:文[档件]中?|合同中?)?(?:未|没有)(?:明确)?(?:提及|提到|说明|约定|规定|载明|注明|写明|列明|找到|提供|给出)(?!\p{L}))/u,
    denial: /^不是/u,
    summary: /摘要|概述|概要|概括|总结|简述/u,
    birth: /出生|生日/u,
    inUnit: /(?:单位[:：为]? ?|以)(\p{L}{1,4}?)(?:计|为单位|\P{L}|$)/u,
    unitLast: /([天月年周]|小时|工作日)数$|[(（]([^()（）]{1,12})[)）]$/u,
    counted: /^[个件台人名次份]/u,
    nameColumn: /^(?:名称|姓名|名字)$/u,
    clauseWord: /(?<=..)(?:条款|條款|方式|条件|條件|约定|約定)$/u,
    link: /[为是]\s*:?\s*|共计|合计为?/u,
    beforeLabel: /[，；。,;]|^本?(?:合同|协议)的|^本(?:合同|协议)/u,
  },
  is: (label, value, subject) => `${topicOf(label, subject)}为${value}。`,
  includes: (label, value, subject) => `${topicOf(label, subject)}包括${value}。`,
  isAbout: (label) => `这段话讲的是${label}。`,
  answers(label, yes, subject = '') {
    const [question, affirmed, denied] = QUESTIONS.find(([each]) => each.test(label)) ?? [/^/, '', ''];
    return `${subject}${label.replace(/吗?[?？]?$/, '').replace(question, yes ? affirmed : denied)}。`;
  },
};
