import { type Cue, says } from '../../language/figure-cues.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { agrees, compareFigures } from '../matching/agreement.ts';
import { MOST_UNEXPLAINED, unexplained } from '../matching/naming.ts';
import { type Resolution, unshown } from '../matching/outcome.ts';
import { isWorkedOut } from '../matching/rivals.ts';
import type { CheckContext } from '../matching/setting.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { roundness } from '../values.ts';
import { laterDates, spans } from './calendar.ts';
import { changes } from './changes.ts';
import { hasStrayTerm, isWayInDoubt } from './doubts.ts';
import { changesOfMeasure, formulas } from './measures.ts';
import { products } from './products.ts';
import { mayBeWorkedOut, sumByDigits } from './search.ts';
import { shares } from './shares.ts';
import { asPrinted, fitOf, isPrecise, resultOf, type Sum, workingOf, writtenResult } from './sum.ts';
import type { SumTask } from './terms.ts';
import { totals } from './totals.ts';
import { writtenOut } from './written.ts';

/** The odds, at most, that one of many sums gives a figure by chance. */
const CHANCE = 0.15;
/** So few sums are taken to be chosen by the words, however round the result. */
const FEW = 4;

const CUES_OF: Record<NonNullable<Sum['operation']>, Cue[]> = {
  change: ['difference', 'compound'],
  total: ['total', 'average'],
  share: ['ratio'],
  product: ['total', 'remainder', 'each'],
};

const byLength = (sums: Sum[]): Sum[][] =>
  [2, 3, 4].map((most) => sums.filter(({ terms }) => Math.min(4, Math.max(2, terms.length)) === most));

/** The sums that the words call for, in groups, the likeliest first. */
function sumsFor(task: SumTask): Sum[][] {
  if (!isAmount(task.stated.quantity)) return byLength(laterDates(task));
  const written = writtenOut(task);
  if (written.length) return [written];
  return [
    [...changesOfMeasure(task), ...formulas(task)],
    [...changes(task), ...totals(task), ...shares(task), ...spans(task)],
    ...byLength(products(task)),
  ];
}

const distinct = (sums: readonly Sum[]): Sum[] =>
  sums.filter((sum, at) => at < 300 && sums.findIndex((other) => resultOf(other) === resultOf(sum)) === at);

/** Works a figure out from the quotes, or else from what the rest of the answer cites. Undefined when no sum is called for. */
export function workOut(stated: Figure, own: Figure[], setting: CheckContext): Resolution | undefined {
  const first = outcomeOf({ stated, own, setting, sources: setting.sources });
  if (first?.is === 'derived' || !setting.claim.others?.length) return first;
  const second = outcomeOf({
    stated,
    own,
    setting,
    sources: [...setting.sources, ...setting.others()],
    isWidened: true,
  });
  if (second?.is === 'derived') return first?.is === 'conflict' && !isPrecise(stated) ? first : second;
  // A figure that is cited elsewhere in the answer is repeated, and is no result.
  if (first || setting.others().some((each) => agrees(compareFigures(stated, each)))) return first;
  return !setting.claim.quotes.length || (second?.is === 'conflict' && says('result', stated.phrase))
    ? second
    : undefined;
}

function outcomeOf(task: SumTask): Resolution | undefined {
  const { stated, setting } = task;
  const groups = sumsFor(task)
    .map((sums) => sums.filter((sum) => Number.isFinite(resultOf(sum))).map((sum) => asPrinted(sum, stated)))
    .filter(({ length }) => length);
  const { value, step = 1, bound, date } = stated.quantity;
  const odds = date
    ? date.day
      ? 1 / 365
      : 1 / 12
    : (bound ? roundness(stated.quantity) : step) / Math.abs(value);
  for (const sums of groups) {
    const rights = sums.filter((sum) => fitOf(sum, stated) === 'right' && !hasStrayTerm(sum, task));
    const right = rights.find((sum) => isAllStated(sum, task)) ?? rights[0];
    const count = distinct(sums).length;
    if (right && isWayInDoubt(right, stated))
      return unshown(phrase('figures.no-direction', { stated: stated.written }));
    if (
      right &&
      (count <= (Math.abs(resultOf(right)) === Math.abs(value) ? FEW * 3 : FEW) ||
        count * odds <= CHANCE ||
        isAllStated(right, task))
    )
      return { is: 'derived', sum: right, working: workingOf(right, stated) };
    if (
      sums.every(({ isFirm }) => isFirm) &&
      !sums.some((sum) => fitOf(sum, stated) !== 'wrong') &&
      sums.some((sum) => sum.isSigned)
    )
      break;
  }
  const all = groups.flat();
  const unnamed = all.some(({ isFirm }) => isFirm) || task.isWidened ? undefined : sumByDigits(task);
  if (unnamed) return { is: 'derived', sum: unnamed, working: workingOf(unnamed, stated) };
  const near = all.find((sum) => fitOf(sum, stated) !== 'wrong' && !hasStrayTerm(sum, task));
  if (near && (near.isFirm || all.length <= FEW))
    return unshown(
      phrase('figures.near-result', { working: workingOf(near, stated), stated: stated.written }),
    );
  const firm = distinct(
    groups.map((sums) => sums.filter(({ isFirm }) => isFirm)).find(({ length }) => length) ?? [],
  );
  const [sum] = firm;
  // Several sums of the same terms are readings of one sum, such as percent and points.
  const isOneSum = firm.every(
    ({ terms }) =>
      terms.length === sum?.terms.length &&
      terms.every((term) =>
        sum.terms.some(
          ({ quantity }) =>
            Math.abs(quantity.value - term.quantity.value) <= Math.abs(term.quantity.value) * 0.05,
        ),
      ),
  );
  if (!sum || near || !isOneSum || stated.quantity.range) return undefined;
  // One value twice is rather one fact that is printed twice.
  if (sum.operation === 'total' && new Set(sum.terms.map(({ quantity }) => quantity.value)).size === 1)
    return undefined;
  const isOnlyTurned = firm.some((each) => fitOf({ ...each, isSigned: false }, stated) !== 'wrong');
  if (!isOnlyTurned && !isAllStated(sum, task) && mayBeWorkedOut(task)) return undefined;
  // A result of another size altogether comes from other terms, unless only its zeros differ.
  const powers = Math.abs(Math.log10(Math.abs(resultOf(sum) / value)));
  if (
    !date &&
    powers > 1.5 &&
    Math.abs(powers - Math.round(powers)) > 0.01 &&
    !isAllStated(sum, task) &&
    stated.quantity.kind !== 'percent'
  )
    return undefined;
  if (sum.operation === 'share' && stated.quantity.unit === '%' && powers > 1.5) return undefined;
  // "The average difference" is two operations, and this sum is one.
  const isItsOwn = (word: string): boolean =>
    CUES_OF[sum.operation ?? 'product'].some((cue) => says(cue, word));
  if (
    isWorkedOut(stated, sum.terms, isItsOwn) ||
    (sum.operation === 'total' &&
      says('changeLabel', stated.phrase) &&
      !says('changeLabel', sum.terms[0]?.phrase ?? ''))
  )
    return undefined;
  const isPlain =
    isAllStated(sum, task) ||
    (!sum.terms.some(({ cell }) => cell) && sum.terms.some((term) => !task.sources.includes(term)));
  if (
    unexplained(stated, sum.terms, setting.titleWords) > (isPlain ? MOST_UNEXPLAINED * 3 : MOST_UNEXPLAINED)
  )
    return undefined;
  const closest = firm.reduce((a, b) =>
    Math.abs(Math.abs(resultOf(b)) - Math.abs(value)) < Math.abs(Math.abs(resultOf(a)) - Math.abs(value))
      ? b
      : a,
  );
  const reason = phrase('figures.wrong-result', {
    stated: stated.written,
    working: workingOf(closest, stated),
  });
  return {
    is: 'conflict',
    expected: stated.written,
    found: writtenResult(closest, stated),
    reason,
    working: workingOf(closest, stated),
  };
}

const isAllStated = ({ terms }: Sum, { setting }: SumTask): boolean =>
  terms.every((term) => setting.stated.some(({ quantity }) => quantity.value === term.quantity.value));
