import { attribute, child, type Element, setting, switchOf, within } from '../markup.ts';

/** The signs of symbol fonts that change what a contract says: ticked boxes, and comparisons. */
const SIGNS = new Map<string, Record<string, string>>([
  ['Wingdings', { '6F': '☐', '71': '☐', A8: '☐', '78': '☒', FD: '☒', FE: '☑', FB: '✗', FC: '✓' }],
  ['Wingdings 2', { A3: '☐', '52': '☑', '53': '☒', '54': '☒', '4F': '✗', '50': '✓' }],
  [
    'Symbol',
    { '2D': '−', '6D': 'μ', A3: '≤', B0: '°', B1: '±', B3: '≥', B4: '×', B7: '•', B8: '÷', B9: '≠' },
  ],
]);

/** A sign that we do not know leaves a visible gap, so that its neighbours do not join up. */
export function symbolText(symbol: Element): string {
  const code = (attribute(symbol, 'char') ?? '').toUpperCase();
  const point = Number.parseInt(code, 16);
  if (point > 0xff && point <= 0x10ffff && (point < 0xd800 || point > 0xf8ff))
    return String.fromCodePoint(point);
  return SIGNS.get(attribute(symbol, 'font') ?? '')?.[code.slice(-2)] ?? '\ufffd';
}

/** A form's check box or drop-down list keeps its value in its settings, not in its text. */
export function formValue(field: Element): string {
  const [box, list] = ['checkBox', 'ddList'].map((name) => child(child(field, 'ffData'), name));
  if (box) return (switchOf(box, 'checked') ?? switchOf(box, 'default')) ? '☒' : '☐';
  return attribute(within(list, 'listEntry')[Number(setting(list, 'result') ?? 0)], 'val') ?? '';
}

/** What goes around each part of an equation, so that a half does not read as 12. */
export const EQUATION_PARTS = new Map([
  ['num', ['(', ')/']],
  ['den', ['(', ')']],
  ['d', ['(', ')']],
  ['rad', ['√(', ')']],
  ['sup', ['^(', ')']],
  ['sub', ['_(', ')']],
]);
