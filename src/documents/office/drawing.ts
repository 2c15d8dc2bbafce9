// The text of shapes, which Excel and PowerPoint store alike.

import { type Conversion, NOTES, ROW_COST } from '../conversion/conversion.ts';
import { joinStruck, raisedOrLowered, struck } from '../conversion/emphasis.ts';
import { attribute, child, type Element, isOn, textIn, within } from '../conversion/markup.ts';
import { numeral } from '../conversion/numerals.ts';
import { equationText } from './equations.ts';
import { inFont, isSymbolFont } from './symbols.ts';

const NUMBER_FORMATS = new Map(
  Object.entries({
    alphaLc: 'lowerLetter',
    alphaUc: 'upperLetter',
    romanLc: 'lowerRoman',
    romanUc: 'upperRoman',
    ea1Chs: 'chineseCounting',
  }),
);

/** The visible shapes and tables among these, with groups opened. Pictures and charts leave a note. */
export function shapesOf(elements: readonly Element[], conversion: Conversion): Element[] {
  return elements.flatMap((element) => {
    if (isOn(attribute(within(element, 'cNvPr')[0], 'hidden'))) {
      if (within(element, 't').length) conversion.notes.add(NOTES.hidden);
      return [];
    }
    if (element.name === 'grpSp') return shapesOf(within(element, ...SHAPES), conversion);
    if (element.name === 'sp' || within(element, 'tbl').length) return [element];
    conversion.notes.add(NOTES.pictures);
    return [];
  });
}

export const SHAPES = ['sp', 'grpSp', 'pic', 'graphicFrame'];

/** The paragraphs of a shape or a cell that are not empty, with their automatic numbers. */
export function paragraphsOf(shape: Element, conversion: Conversion): string[] {
  const read = (element: Element): string => {
    if (element.name === 'br') return '\n';
    return element.name === 'oMath' ? equationText(element, read) : runText(element, conversion);
  };
  /** By level of indent. */
  const counts: (number | undefined)[] = [];
  return within(child(shape, 'txBody'), 'p').flatMap((paragraph) => {
    const text = joinStruck(within(paragraph, 'r', 'fld', 'br', 'oMath').map(read).join('')).trim();
    conversion.spend(ROW_COST + text.length);
    if (!text) return [];
    const properties = child(paragraph, 'pPr');
    const level = Number(attribute(properties, 'lvl')) & 15;
    const { type, startAt } = child(properties, 'buAutoNum')?.attributes ?? {};
    const count = (counts[level] ?? (Number(startAt) || 1) - 1) + 1;
    counts.length = level;
    if (!type) return [text];
    counts[level] = count;
    return [`${marker(type, count)} ${text}`];
  });
}

/** `type` is such as `alphaLcParenBoth`, for (a). */
function marker(type: string, count: number): string {
  const [, kind = '', ending] = /^(.*?)(ParenBoth|ParenR|Period|Plain)?$/.exec(type) ?? [];
  const number = numeral(count, NUMBER_FORMATS.get(kind));
  return ending === 'ParenBoth'
    ? `(${number})`
    : number + (ending === 'ParenR' ? ')' : ending === 'Period' ? '.' : '');
}

function runText(run: Element, conversion: Conversion): string {
  const properties = child(run, 'rPr');
  const [latin, symbol] = ['latin', 'sym'].map((name) => attribute(child(properties, name), 'typeface'));
  const stored = textIn(child(run, 't'));
  // The `sym` font applies only to characters in the private use area.
  const text = isSymbolFont(latin)
    ? inFont(stored, latin)
    : stored.replace(/[\uf020-\uf0ff]/g, (sign) => inFont(sign, symbol));
  const rise = Number.parseFloat(attribute(properties, 'baseline') ?? '');
  const placed = raisedOrLowered(text, rise > 0 ? 'superscript' : rise < 0 ? 'subscript' : undefined);
  return /^(?:sng|dbl)/.test(attribute(properties, 'strike') ?? '') ? struck(placed, conversion) : placed;
}
