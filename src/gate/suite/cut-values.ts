import { EVENT_ID, parseEvents, SCALAR_STYLE } from 'js-yaml';
import { phrase } from '../../model/messages/phrase.ts';
import { lineAt } from './lines.ts';
import { clipped, Mistake } from './mistake.ts';

/** Where YAML ends an unquoted value, although its author hardly meant that: "Unit #4", and "[1,200]". */
const CUT = /(?<=\S) #\d|(?<=\d),\d{3}(?!\d)/g;

/** Refuses such a value. Otherwise a case would silently expect "1" where its author wrote 1,200. */
export function refuseCutValues(text: string): void {
  const cuts = new Set(Array.from(text.matchAll(CUT), ({ index }) => index));
  if (!cuts.size) return;
  for (const event of parseEvents(text, {})) {
    if (event.type !== EVENT_ID.SCALAR || event.style !== SCALAR_STYLE.PLAIN || !cuts.has(event.valueEnd))
      continue;
    const { valueStart, valueEnd } = event;
    const mark = phrase(text[valueEnd] === ',' ? 'gate.cut.comma' : 'gate.cut.hash');
    const problem = phrase('gate.cut', { value: clipped(text.slice(valueStart, valueEnd)), mark });
    throw new Mistake(lineAt(text, valueEnd), problem, phrase('gate.cut.fix', { mark }));
  }
}
