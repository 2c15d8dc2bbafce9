/** Each digit's everyday and financial forms, from 0. */
export const DIGITS = [
  '零〇○',
  '一壹',
  '二两贰兩貳',
  '三叁參',
  '四肆',
  '五伍',
  '六陆陸',
  '七柒',
  '八捌',
  '九玖',
];
export const MAGNITUDES = { 十拾: 10, 百佰: 100, 千仟: 1000, 万萬: 1e4, 亿億: 1e8 };

/** A numeral before one of these counts something. */
export const CLASSIFIERS = '个名位人次台件份家条项种套辆张本页间所座只批笔户期层级款章节倍箱股例部篇场轮类';

/** Sayings that start with a numeral and state no value. */
export const SAYINGS =
  '万一|万万|千万(?![元美欧人个台])|十分(?![钟之])|十足|一次性|一度|一时|一周年|一点|一块|一日游|一五一十|三三两两|千千万万|七七八八|零件|零部件|陆续|三方|百年|千年|万年';

export const chineseBounds = {
  'at-least': '至少|最少|最低|不(?:得|能|应|可)?(?:少于|低于|小于|短于)',
  'at-most': '至多|最多|最高|最长|上限|不(?:得|能|应|可)?(?:超过|多于|高于|大于|晚于|迟于|超出)',
  over: '超过|超出|高于|大于|多于|突破|超|逾',
  under: '少于|低于|小于|不足|不到|不满|未满',
  about: '(?<![合违签续解履条预节])约|大约|大概|将近|接近|近',
};
