// "A margin of 25%, up from 22%": the sum that gives one figure of the claim gives its other figures too.
import { type Expression, joined } from '../expression.ts';
import type { SumTask } from '../terms.ts';
import { combine, compounds, type SearchedSum, single, withEach } from './candidates.ts';
import { operandsOf } from './pool.ts';

/** The earlier value of a ratio that the claim states, or its change. */
export function sameMeasure(task: SumTask): SearchedSum[] {
  const { stated, context } = task;
  const isChange = stated.role === 'change';
  const levels = context.stated.filter(
    (each) => each !== stated && each.role !== 'base' && each.role !== 'change' && !each.quantity.scale,
  );
  return (isChange || stated.role === 'base' ? levels : [])
    .filter(({ quantity }) => quantity.kind === (stated.quantity.kind === 'percent' ? 'percent' : 'number'))
    .slice(0, 2)
    .flatMap((level) => {
      const { value, step = 1, kind } = level.quantity;
      const gives = (ratio: Expression): boolean =>
        Math.abs(ratio.value * (kind === 'percent' ? 100 : 1) - value) <= step / 2 + 1e-9;
      const singles = operandsOf({ ...task, stated: level })
        .filter(({ earlier, figure }) => earlier.length && figure.quantity.kind !== 'percent')
        .map(single);
      const shares = withEach(singles, singles, (a, b) => [combine(a, '÷', b)]);
      // A margin is a difference, as a share of the larger term.
      const margins = compounds(singles).flatMap((gap) => {
        const whole = singles.find(({ figures }) => figures[0] === gap.figures[0]);
        return whole && gap.now.value < whole.now.value ? [combine(gap, '÷', whole)] : [];
      });
      return [...shares, ...margins].flatMap(({ now, earlier: [before] }) =>
        before && gives(now)
          ? {
              expression: isChange ? joined(now, '−', before) : before,
              cues: [],
              steps: 0,
              isSigned: isChange,
              isShown: true,
            }
          : [],
      );
    });
}
