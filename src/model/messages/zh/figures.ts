import type { figures as english } from '../en/figures.ts';
import type { Translation } from '../template.ts';

export const figures: Translation<typeof english> = {
  'figures.too-many': '这句话含有 {most} 个以上的数字，未作比对。',
  'figures.too-long': '所引文字过长，无法比对其中的数字。',
  'figures.no-sum': '这句话没有引用，也不是由回答所引的数字算出的。',
  'figures.absent': '所引文字中没有“{stated}”。',
  'figures.differs': '回答写的是“{stated}”，而来源写的是“{found}”。',
  'figures.differs-in-cell': '回答写的是“{stated}”，而来源中“{cell}”一项是“{found}”。',
  'figures.other-cell': '在来源中，“{stated}”是“{cell}”一项的数值。',
  'figures.other-thing': '在来源中，“{stated}”指的是别的事项。',
  'figures.other-sign': '来源写的是“{found}”，与“{stated}”的正负号不同。',
  'figures.no-scale': '来源写的是“{found}”，但未找到能把它换算成“{stated}”的数量单位。',
  'figures.no-header': '未找到表头，无法判断“{stated}”属于哪个期间。',
  'figures.end-of-range': '来源给出的是一个范围，“{stated}”只是其中一端。',
  'figures.other-case': '所引规定适用于另一种情形：{working}。',
  'figures.wrong-result': '回答写的是“{stated}”，但 {working}。',
  'figures.unmeant-sum':
    '引用的原文中没有“{stated}”。虽可算出 {working}，但阅读模型认为这句话未必指这个算法。',
  'figures.near-result': '按所引数字计算，{working}，与“{stated}”略有出入。',
  'figures.no-direction': '从所引数字看不出“{stated}”是上升还是下降。',
};
