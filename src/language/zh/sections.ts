const NUMBER = String.raw`[一二三四五六七八九十百千零〇]{1,7}|\d{1,4}(?:\.\d{1,3}){0,4}`;

export const chineseSections = {
  /** 第五条, 第 4.2 条. In 第一条建议 the word only counts. */
  named: `第 ?(${NUMBER}) ?[条條](?!建议|消息|信息|记录|结果|路|线)`,
  /** The start of a section. 第五条规定 only refers to one. */
  opening: `(第) ?(${NUMBER}) ?[条條](?![规規约約所的和及、，至第中])`,
  /** 五、 */
  counted: '([一二三四五六七八九十]{1,3})(、)',
};
