import { unexplained } from '../matching/naming.ts';
import { type Outcome, unshown } from '../matching/outcome.ts';
import { MOST_UNEXPLAINED } from '../matching/rivals.ts';
import type { Setting } from '../matching/setting.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { roundness } from '../values.ts';
import { laterDates, spans } from './calendar.ts';
import { changes } from './changes.ts';
import { products } from './products.ts';
import { formulas, shares } from './shares.ts';
import { fitOf, resultOf, type Sum, workingOf, writtenResult } from './sum.ts';
import type { Task } from './terms.ts';
import { totals } from './totals.ts';
import { writtenOut } from './written.ts';

/** The odds, at most, that one of many sums gives a figure by chance. */
const CHANCE = 0.15;
/** So few sums are taken to be chosen by the words, however round the result. */
const FEW = 4;

/** The sums that the words call for, in groups. A group that is firm decides alone. */
function sumsFor(task: Task): Sum[][] {
  if (!isAmount(task.stated.quantity)) return [laterDates(task)];
  const written = writtenOut(task);
  if (written.length) return [written];
  return [
    [...changes(task), ...totals(task), ...shares(task), ...formulas(task), ...spans(task)],
    products(task),
  ];
}

const distinct = (sums: readonly Sum[]): Sum[] =>
  sums.filter((sum, at) => at < 300 && sums.findIndex((other) => resultOf(other) === resultOf(sum)) === at);

/** Works a figure out from the quotes, or else from what the rest of the answer cites. Undefined when no sum is called for. */
export function workOut(stated: Figure, own: Figure[], setting: Setting): Outcome | undefined {
  const first = outcomeOf({ stated, own, setting, sources: setting.sources });
  if (first?.is === 'derived' || !setting.claim.others?.length) return first;
  const second = outcomeOf({ stated, own, setting, sources: [...setting.sources, ...setting.others()] });
  return second?.is === 'derived' || !first ? second : first;
}

function outcomeOf(task: Task): Outcome | undefined {
  const { stated, setting } = task;
  const groups = sumsFor(task).filter(({ length }) => length);
  const { value, step = 1, bound, date } = stated.quantity;
  const odds = date ? 0.01 : (bound ? roundness(stated.quantity) : step) / Math.abs(value);
  for (const sums of groups) {
    const right = sums.find((sum) => fitOf(sum, stated) === 'right');
    const count = distinct(sums).length;
    if (right && (count <= FEW || count * odds <= CHANCE || isAllStated(right, task)))
      return { is: 'derived', sum: right, working: workingOf(right, stated) };
    if (
      sums.every(({ isFirm }) => isFirm) &&
      !sums.some((sum) => fitOf(sum, stated) !== 'wrong') &&
      sums.some((sum) => sum.isSigned)
    )
      break;
  }
  const all = groups.flat();
  const near = all.find((sum) => fitOf(sum, stated) !== 'wrong');
  if (near && (near.isFirm || all.length <= FEW))
    return unshown(
      `The cited figures give ${workingOf(near, stated)}, which is not quite "${stated.written}".`,
    );
  const firm = distinct((groups[0] ?? []).filter(({ isFirm }) => isFirm));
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
  if (!sum || near || !isOneSum) return undefined;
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
  const reason = `The answer says "${stated.written}", but ${workingOf(closest, stated)}.`;
  return { is: 'conflict', expected: stated.written, found: writtenResult(closest, stated), reason };
}

const isAllStated = ({ terms }: Sum, { setting }: Task): boolean =>
  terms.every((term) => setting.stated.includes(term));
