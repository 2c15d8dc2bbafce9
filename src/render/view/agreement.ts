import { phrase } from '../../model/messages/phrase.ts';
import type { Say } from '../../model/messages/translate.ts';
import type { Agreement } from '../../model/summary.ts';
import type { TableSection } from './view.ts';

const rounded = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** How often people agreed with the checker. A status is given as the JSON has it. */
export function agreementTable(agreement: readonly Agreement[], say: Say): TableSection {
  return {
    type: 'table',
    title: say(phrase('render.agreement')),
    note: say(phrase('render.agreement.note')),
    columns: (['status', 'decided', 'accepted', 'agreed', 'interval'] as const).map((name) =>
      say(phrase(`render.column.${name}`)),
    ),
    rows: agreement.map(({ kind, status, decided, accepted, agreed, interval }) => [
      say(phrase(`render.agreement.${kind}`, { status })),
      `${decided}`,
      `${accepted}`,
      agreed === null ? '–' : rounded(agreed / decided),
      interval ? say(phrase('render.range', { from: rounded(interval[0]), to: rounded(interval[1]) })) : '–',
    ]),
  };
}
