import { EVENT_ID, parseEvents, SCALAR_STYLE } from 'js-yaml';
import { Mistake, quoted } from './mistake.ts';

/** Where YAML ends an unquoted value, although its author hardly meant that: "Unit #4", and "[1,200]". */
const CUT = /(?<=\S) #\d|(?<=\d),\d{3}(?!\d)/g;

/** Half of a value would be expected in place of the whole, and nobody would be told. */
export function refuseCutValues(text: string): void {
  const cuts = new Set(Array.from(text.matchAll(CUT), ({ index }) => index));
  if (!cuts.size) return;
  for (const event of parseEvents(text, {})) {
    if (event.type !== EVENT_ID.SCALAR || event.style !== SCALAR_STYLE.PLAIN || !cuts.has(event.valueEnd))
      continue;
    const { valueStart, valueEnd } = event;
    const isComma = text[valueEnd] === ',';
    throw new Mistake(
      text.slice(0, valueEnd).split(/\r\n?|\n/).length,
      `The value ends after ${quoted(text.slice(valueStart, valueEnd))}, because of the ${isComma ? 'comma' : '"#"'}.`,
      `Put it in quotes. If that was meant, put a space after the ${isComma ? 'comma' : '"#"'}.`,
    );
  }
}
