import type { support as english } from '../en/support.ts';
import type { Translation } from '../template.ts';

export const support: Translation<typeof english> = {
  'support.not-in-place': '它的引文未通过核对，因此不能作为依据。',
  'support.too-long': '它太长，无法作为一条陈述核对。',
  'support.too-long-to-read': '它太长，阅读模型无法读完。',
  'support.unread': '它与原文并非逐字一致，也没有经过阅读模型核对。',
  'support.partly-hidden': '部分引文无法查看，其余部分不足以说明这一点。',
  'support.not-shown': '引文没有说明“{clause}”。',
  'support.read-closest': '引文共 {of} 句，阅读模型读了其中最相关的 {sentences} 句。',
  'support.dropped-condition': '它遗漏了所引句子的一个条件：“{condition}”。',
  'support.denies': '回答否定了来源所肯定的内容。',
  'support.affirms': '回答肯定了来源所否定的内容。',
  'support.other-word': '回答写的是“{ours}”，而来源写的是“{theirs}”。',
  'support.other-party': '回答把来源中属于另一方的行为或义务归给了“{party}”。',
  'support.repeats': '它重复了一个已有引用的句子。',
  'support.follows': '它可由已有引用的句子推出。',
  'support.opposite': '已有引用的句子意思与它相反。',
  'support.judge-supported': '裁判认定它有依据。',
  'support.judge-unsupported': '裁判认定它没有依据。',
  'support.judge-contradicted': '裁判认定它与来源矛盾。',
  'support.judge-misshapen': '它没有为每条陈述返回一个结论或 undefined。',
};
