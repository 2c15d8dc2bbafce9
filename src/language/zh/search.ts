/** The parts of a query that only make it a question. */
export const QUESTION_WORDS =
  /请问|告诉我|为什么|什么时候|[是为]?(?:什么|多少[天钱]?|多久|多长|多大|哪一?[个些里年天种]?|谁)|如何|怎[么样]+|何时|是否|[吗呢]/g;

/** Words that frame a question, and need not be in its answer. */
export const FRAMING_WORDS = '合同 条款 期限 金额 时间 日期 内容 情况 比例 标准 名称 数量';
