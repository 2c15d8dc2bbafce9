const KINDS = [
  // Words that settle a question.
  '免(?!责|疫|除)|零(?!售|件|部件|食)|无(?!论|线|形|障碍)|不限|仅限|全额|终身|永久|自动续|强制|包邮|包换|独家|保本',
  // What may or may not be done.
  '^[不可]可?[退换养带转续享]|.不?可(?:退|转让|撤销|续)|不(?!可抗|良|同|动产|足)|^含.',
  // A predicate at the end.
  '.(?:有效|作废|上涨|下跌|上调|下调|翻倍|翻番|减半|另计|另付|自理|合法|违法|更[高低快慢好差贵]|最[高低快好贵]|更便宜)$',
  '^(?:结论|答案|结果|状态|适用法律|管辖法院|出租方|承租方|[甲乙]方)[：:].',
];

/** A heading that asks, or that names what follows, states nothing. */
const ASKS =
  '.*(?:如何|怎[么样]|什么|哪|是否|能否|[吗?？]$|的?(?:情形|情况|条件|条款|规定|说明|范围|事项|流程)$)|如果|若|关于';

export const chineseHeadline = `^(?!${ASKS}).*?(?:${KINDS.join('|')})`;
