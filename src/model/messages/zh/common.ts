import type { common as english } from '../en/common.ts';
import type { Translation } from '../template.ts';

export const common: Translation<typeof english> = {
  'common.sentences': '{all:sentences}',
  'common.located': '{name}：{problem}',
  'common.check-path': '请检查路径和文件。',
  'common.page': '第 {pages} 页',
  'common.pages': '第 {pages} 页',
  'common.not-a-severity': '“{id}={severity}”不是有效的规则和严重级别。',
  'common.not-a-severity.next': '请使用 docs/rules.md 中的 id，级别为 error、warning 或 note。',
  'common.text': '{text}',
};
