import { englishFormulas } from '../../language/en/figure-cues.ts';
import { says } from '../../language/figure-cues.ts';
import { labelCoverage, wordMatcher } from '../matching/naming.ts';
import { timeOf } from '../places/periods.ts';
import { factor } from '../units.ts';
import { isLevel, namingOf, quotient, shares, topicOf } from './shares.ts';
import type { Sum } from './sum.ts';
import { areContemporary, claimedPeriods, during, type SumTask } from './terms.ts';

/** Working capital, a gross margin and their like. */
export function formulas(task: SumTask): Sum[] {
  const { stated } = task;
  const isPercent = stated.quantity.kind === 'percent';
  const isQuotient = isPercent || (stated.quantity.kind === 'number' && !stated.quantity.scale);
  return englishFormulas.flatMap(([cue, first, operator, second, isFixed]) => {
    if (!cue.test(topicOf(stated)) || stated.role === 'change') return [];
    const sources = during(
      claimedPeriods(task),
      task.sources.filter((each) => each.cited && isLevel(each)),
    );
    const [as = [], bs = []] = [first, second].map((words) => {
      const naming = namingOf(words);
      return wordMatcher(naming)
        .best(
          sources.filter(
            (each) => each.words.length && labelCoverage(each, naming) >= (each.cell ? 0.75 : 0.5),
          ),
        )
        .slice(0, 6);
    });
    const isCertain = isFixed && [...as, ...bs].every(({ cell }) => cell);
    return as.flatMap((a) =>
      bs
        .filter((b) => areContemporary(a, b))
        .flatMap((b): Sum[] => {
          if (operator === '÷') return isQuotient ? [quotient([a], b, stated, isCertain)] : [];
          const less = b.quantity.value < 0 ? '$1 + $2' : '$1 − $2';
          if (!isPercent)
            return [
              { terms: [a, b], formula: less, compute: ([x = 0, y = 0]) => x - Math.abs(y), isCertain },
            ];
          return [
            {
              terms: [a, b],
              formula: `(${less}) ÷ $1`,
              compute: ([x = 0, y = 0]) => ((x - Math.abs(y)) / x) * 100,
            },
          ];
        })
        .map((sum): Sum => ({ ...sum, operation: 'measure' })),
    );
  });
}

/** The change in a share or a common measure: each is worked out for both periods. */
export function changesOfMeasure(task: SumTask): Sum[] {
  const { stated } = task;
  if (stated.role !== 'change' && !says('changeLabel', stated.phrase)) return [];
  const periods = claimedPeriods(task).toSorted((a, b) => timeOf(b) - timeOf(a));
  const [now, then = now?.year ? { year: now.year - 1 } : undefined] = periods;
  if (!now || !then) return [];
  const isPercent = stated.quantity.kind === 'percent';
  const quantity = isPercent ? { ...stated.quantity, unit: '%' } : stated.quantity;
  const [nows = [], thens = []] = [now, then].map((period) => {
    const level = {
      ...task,
      own: [],
      stated: {
        ...stated,
        quantity,
        phrase: topicOf(stated),
        role: undefined,
        periods: [period],
        basePeriods: [],
      },
    };
    return [...formulas(level), ...shares(level).filter(({ isCertain }) => isCertain)].slice(0, 3);
  });
  const by = isPercent ? factor(quantity, stated.quantity) : 1;
  return nows.flatMap((a) =>
    thens
      .filter(({ formula, terms }) => formula === a.formula && terms[0] !== a.terms[0])
      .map((b): Sum => {
        const count = a.terms.length;
        return {
          terms: [...a.terms, ...b.terms],
          formula: `(${a.formula}) − (${b.formula.replace(/\$(\d)/g, (_, at) => `$${Number(at) + count}`)})`,
          compute: (values) => (a.compute(values.slice(0, count)) - b.compute(values.slice(count))) * by,
          isSigned: true,
        };
      }),
  );
}
