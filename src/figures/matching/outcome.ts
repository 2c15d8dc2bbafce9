import type { Figure } from '../places/figure.ts';
import type { Sum } from '../sums/sum.ts';

export type Doubt =
  | { is: 'unshown'; reason: string }
  | { is: 'conflict'; reason: string; expected: string; found: string; working?: string };

/** What became of one figure of a claim. `given`: the question or a heading supplies it, or it needs no source. */
export type Outcome =
  | { is: 'found'; source: Figure; isExact: boolean }
  | { is: 'derived'; sum: Sum; working: string }
  | { is: 'given'; working?: string; isUnread?: boolean }
  | Doubt;

export type Outcomes = Map<Figure, Outcome>;

export const isDoubt = (outcome: Outcome): outcome is Doubt =>
  outcome.is === 'unshown' || outcome.is === 'conflict';

export const unshown = (reason: string): Doubt => ({ is: 'unshown', reason });
export const absent = ({ written }: Figure): Doubt => unshown(`The cited text does not have "${written}".`);

/** A source's figure for a message, with the scale that its caption gives. */
export const shown = ({ written, cell }: Figure): string =>
  cell?.scaleNote ? `${written} (${cell.scaleNote})` : written;

export function conflict(expected: string, found: string, place?: string): Doubt {
  const reason = `The answer says "${expected}" where the source says "${found}"${place ? ` for ${place}` : ''}.`;
  return { is: 'conflict', expected, found, reason };
}

export function conflictWith(stated: Figure, source: Figure): Doubt {
  const [a, b] = [stated.quantity.per, source.quantity.per];
  const rate = (per: string | undefined): string =>
    per && a !== b && stated.quantity.value === source.quantity.value ? ` per ${per}` : '';
  return conflict(stated.written + rate(a), shown(source) + rate(b), source.cell?.name);
}
