import { type Conversion, NOTES } from '../conversion/conversion.ts';
import { raisedOrLowered, struck } from '../conversion/emphasis.ts';
import { attribute, child, type Element, setting, switchOf, textIn, within } from '../conversion/markup.ts';
import { inFont } from '../office/symbols.ts';
import { inherited } from './styles.ts';

/**
 * How far a digit must be raised to be a superscript, in half points. Files made from PDFs shift whole words by less.
 */
const RISE = 3;
const SCRIPT = /^\s*[-−+]?\(?\d{1,3}\)?[-−+]?\s*$|^[-−+]$/;

/** The text of a run as its formatting shows it. `owners` are the run, then its styles. */
export function asItLooks(
  text: string,
  owners: readonly Element[],
  paragraph: Element,
  conversion: Pick<Conversion, 'notes'>,
): string {
  const own = <T>(read: (properties: Element) => T | undefined): T | undefined =>
    inherited(owners, 'rPr', read);
  const has = (name: string): boolean | undefined => own((properties) => switchOf(properties, name));
  if (has('vanish')) {
    conversion.notes.add(NOTES.hidden);
    return '';
  }
  if (text.startsWith('[^')) return text;
  const font = own((properties) => {
    const fonts = child(properties, 'rFonts');
    return attribute(fonts, 'asciiTheme') ?? attribute(fonts, 'ascii') ?? attribute(fonts, 'hAnsi');
  });
  // A `sym` element names its own font, and has already been decoded with it.
  const drawn = child(owners[0], 'sym') ? text : inFont(text, font);
  const align = own((properties) => setting(properties, 'vertAlign'));
  const rise = halfPoints(own((properties) => setting(properties, 'position')));
  const placed = raisedOrLowered(
    drawn,
    rise && SCRIPT.test(drawn) ? (movedBy(rise, paragraph) ?? align) : align,
  );
  return has('strike') || has('dstrike') ? struck(placed, conversion) : placed;
}

/** People also raise a digit by hand. Its height is compared with the rest of the line, which may be raised as a whole. */
function movedBy(rise: number, paragraph: Element): string | undefined {
  const line = within(paragraph, 'r').find((run) => child(run, 't') && !SCRIPT.test(textIn(child(run, 't'))));
  const offset = rise - halfPoints(setting(child(line ?? within(paragraph, 'r')[0], 'rPr'), 'position'));
  return offset >= RISE ? 'superscript' : offset <= -RISE ? 'subscript' : undefined;
}

const halfPoints = (value = ''): number => (Number.parseFloat(value) || 0) * (value.endsWith('pt') ? 2 : 1);
