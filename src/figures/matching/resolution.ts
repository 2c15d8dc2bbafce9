import { chinesePeriods } from '../../language/zh/figures.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import { ratesOf } from '../../model/quantity.ts';
import { hasHan } from '../../text/han.ts';
import type { Figure } from '../places/figure.ts';
import type { Sum } from '../sums/sum.ts';
import { factor } from '../units.ts';
import { ratesDiffer } from '../values.ts';

/** A stated figure, and the value that it should have if the claim means these sources. */
export interface Charge {
  stated: Figure;
  /** The rival, or the terms of the sum. */
  sources: Figure[];
  right: number;
  operation?: Sum['operation'];
  areTermsStated?: boolean;
  /** The source's figure for something else that has the stated value. */
  origin?: Figure;
}

/** A conflict that has a `charge` rests on a guess at what the words mean, and stands only if `isConvicted`. */
export type FigureDoubt =
  | { is: 'unshown'; reason: Phrase; working?: string }
  | { is: 'conflict'; reason: Phrase; expected: string; found: string; working?: string; charge?: Charge };
type Conflict = Extract<FigureDoubt, { is: 'conflict' }>;

/** What became of one figure of a claim. `given`: the question or a heading supplies it, or it needs no source. */
export type Resolution =
  | { is: 'found'; source: Figure; isExact: boolean }
  | { is: 'derived'; sum: Sum; working: string }
  | { is: 'given'; working?: string; isUnread?: boolean }
  | FigureDoubt;

export type Resolutions = Map<Figure, Resolution>;

export const isDoubt = (resolution: Resolution): resolution is FigureDoubt =>
  resolution.is === 'unshown' || resolution.is === 'conflict';

/** Nothing speaks against the figure, and nothing proves it, so the reader decides. */
export const UNREAD: Resolution = { is: 'given', isUnread: true };

export const unshown = (reason: Phrase): FigureDoubt => ({ is: 'unshown', reason });
export const absent = ({ written }: Figure): FigureDoubt =>
  unshown(phrase('figures.absent', { stated: written }));

export const foundElsewhere = (stated: Figure, { cell }: Figure): FigureDoubt =>
  unshown(
    cell?.name
      ? phrase('figures.other-cell', { stated: stated.written, cell: cell.name })
      : phrase('figures.other-thing', { stated: stated.written }),
  );

/** A source's figure for a message, with the scale that its caption gives. */
export const shown = ({ written, cell }: Figure): string =>
  cell?.scaleNote ? `${written} (${cell.scaleNote})` : written;

export function conflict(expected: string, found: string, place?: string): Conflict {
  const reason = place
    ? phrase('figures.differs-in-cell', { stated: expected, found, cell: place })
    : phrase('figures.differs', { stated: expected, found });
  return { is: 'conflict', expected, found, reason };
}

/** What a rate is counted by, in the language of its own text: " per month", "/月". */
function rateOf({ quantity, phrase }: Figure): string {
  const periods: Record<string, string> = chinesePeriods;
  return ratesOf(quantity)
    .map((per) => (hasHan(phrase) ? `/${periods[per]?.split(' ')[0] ?? per}` : ` per ${per}`))
    .join('');
}

export function conflictWith(stated: Figure, source: Figure, origin?: Figure): FigureDoubt {
  const [a, b] = [stated.quantity, source.quantity];
  const doubt =
    a.value === b.value && ratesDiffer(a, b)
      ? conflict(stated.written + rateOf(stated), shown(source) + rateOf(source), source.cell?.name)
      : conflict(stated.written, shown(source), source.cell?.name);
  return { ...doubt, charge: { stated, sources: [source], right: b.value * factor(b, a), origin } };
}
