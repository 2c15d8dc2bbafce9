const ROMAN = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});

const SMALL_WORDS =
  'Zero One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen Fifteen Sixteen Seventeen Eighteen Nineteen'.split(
    ' ',
  );
const TENS = '  Twenty Thirty Forty Fifty Sixty Seventy Eighty Ninety'.split(' ');
const ODD_ORDINALS: Record<string, string> = {
  one: 'first',
  two: 'second',
  three: 'third',
  five: 'fifth',
  eight: 'eighth',
  nine: 'ninth',
  twelve: 'twelfth',
};

function roman(value: number): string {
  let rest = value;
  let text = '';
  for (const [letters, worth] of ROMAN) {
    text += letters.repeat(Math.floor(rest / worth));
    rest %= worth;
  }
  return text;
}

/** Word goes on from z with aa, bb, cc. */
const letters = (value: number): string =>
  String.fromCharCode(97 + ((value - 1) % 26)).repeat(Math.ceil(value / 26));

/** 11 is 十一, 101 is 一百零一 and 110 is 一百一十. */
const chinese =
  (digits: string, units: string) =>
  (value: number): string =>
    [...`${value}`]
      .map(
        (digit, index, all) => digits.charAt(+digit) + (+digit ? units.charAt(all.length - index - 2) : ''),
      )
      .join('')
      .replace(/([零〇])\1+/g, '$1')
      .replace(/[零〇]$/, '')
      .replace(/^一十/, '十');

const digitByDigit =
  (digits: string) =>
  (value: number): string =>
    `${value}`.replace(/\d/g, (digit) => digits.charAt(+digit));
const oneOf =
  (signs: string) =>
  (value: number): string =>
    signs.charAt(value - 1);
const counted =
  (first: number) =>
  (value: number): string =>
    value <= 20 ? String.fromCharCode(first + value - 1) : '';

function words(value: number): string {
  if (value < 20 || value > 99) return SMALL_WORDS[value] ?? '';
  return TENS[Math.floor(value / 10)] + (value % 10 ? `-${words(value % 10).toLowerCase()}` : '');
}

function ordinalWords(value: number): string {
  const text = words(value)
    .toLowerCase()
    .replace(/[a-z]+$/, (last) => ODD_ORDINALS[last] ?? `${last.replace(/y$/, 'ie')}th`);
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const counting = chinese('零一二三四五六七八九', '十百千');

/** By Word's names for them. */
const FORMATS = new Map<string, (value: number) => string>(
  Object.entries({
    decimalZero: (value: number) => `${value}`.padStart(2, '0'),
    decimalFullWidth: digitByDigit('０１２３４５６７８９'),
    decimalEnclosedCircle: counted(0x2460),
    decimalEnclosedCircleChinese: counted(0x2460),
    decimalEnclosedParen: counted(0x2474),
    decimalEnclosedFullstop: counted(0x2488),
    lowerLetter: letters,
    upperLetter: (value: number) => letters(value).toUpperCase(),
    lowerRoman: (value: number) => roman(value).toLowerCase(),
    upperRoman: roman,
    ordinal: (value: number) =>
      `${value}${(Math.floor(value / 10) % 10 !== 1 && ['', 'st', 'nd', 'rd'][value % 10]) || 'th'}`,
    cardinalText: words,
    ordinalText: ordinalWords,
    chineseCounting: counting,
    chineseCountingThousand: counting,
    japaneseCounting: counting,
    taiwaneseCounting: counting,
    taiwaneseCountingThousand: counting,
    chineseLegalSimplified: chinese('零壹贰叁肆伍陆柒捌玖', '拾佰仟'),
    ideographLegalTraditional: chinese('零壹貳參肆伍陸柒捌玖', '拾佰仟'),
    ideographDigital: digitByDigit('〇一二三四五六七八九'),
    ideographTraditional: oneOf('甲乙丙丁戊己庚辛壬癸'),
    ideographZodiac: oneOf('子丑寅卯辰巳午未申酉戌亥'),
    ideographEnclosedCircle: oneOf('㈠㈡㈢㈣㈤㈥㈦㈧㈨㈩'),
  }),
);

/** A list item's number. Digits stand in where a format is unknown or has run out of signs. */
export function numeral(value: number, format = 'decimal'): string {
  if (format === 'none') return '';
  return (value >= 1 && value < 10_000 && FORMATS.get(format)?.(value)) || `${value}`;
}
