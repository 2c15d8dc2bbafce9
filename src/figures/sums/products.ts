import { type Cue, says } from '../../language/figure-cues.ts';
import { isOtherPeriod, subjectOf } from '../matching/naming.ts';
import { tidy } from '../numerals.ts';
import type { Figure } from '../places/figure.ts';
import { shareIn } from '../places/words.ts';
import { factor, unitOf } from '../units.ts';
import { isAlike, isPrecise, type Sum } from './sum.ts';
import { isTerm, named, pairsOf, type Task } from './terms.ts';

/** How many of each period make a year, as people reckon them. */
const IN_A_YEAR: Record<string, number> = { year: 1, quarter: 4, month: 12, week: 52, day: 365 };
const MOST_OF_A_KIND = 6;

/** How many of `short` make one `long`, if they are periods or units of one dimension. */
function howMany(short: string | undefined, long: string | undefined): number | undefined {
  if (!short || !long) return undefined;
  if (short === long) return 1;
  const [a, b] = [IN_A_YEAR[short], IN_A_YEAR[long]];
  if (
    a &&
    b &&
    (a <= 12 || b === 1) &&
    (b <= 12 || a === 1) &&
    (Math.max(a, b) <= 12 || Math.min(a, b) === 1)
  )
    return a / b;
  const [from, to] = [unitOf(long), unitOf(short)];
  if (!from || from.dimension !== to?.dimension) return undefined;
  return a && b && Math.min(a, b) === 12
    ? Math.round(Math.max(a, b) / 12) ** Math.sign(a - b)
    : tidy(from.size / to.size);
}

const timesText = (by: number): string => (by === 1 ? '' : by > 1 ? ` × ${tidy(by)}` : ` ÷ ${tidy(1 / by)}`);

/** The product of a sum and one more term. */
function times(sum: Sum, term: Figure, by = 1, shown = timesText(by)): Sum {
  const count = sum.terms.length;
  return {
    terms: [...sum.terms, term],
    formula: `${sum.formula} × $${count + 1}${shown}`,
    compute: (values) => sum.compute(values) * (values[count] as number) * by,
    isFirm: sum.isFirm,
  };
}

function combined(sum: Sum, operator: '+' | '−' | '÷', term: Figure, stated: Figure): Sum {
  const count = sum.terms.length;
  const by = factor(term.quantity, stated.quantity);
  return {
    terms: [...sum.terms, term],
    formula: `${sum.formula} ${operator} $${count + 1}`,
    compute: (values) => {
      const [left, right] = [sum.compute(values), values[count] as number];
      return operator === '÷'
        ? left / right
        : operator === '+'
          ? left + right * by
          : left - Math.abs(right) * by;
    },
  };
}

/** The sums of prices, rents and doses. Units tell what is multiplied by what, and words what is added or taken off. */
export function products(task: Task): Sum[] {
  const { stated, setting, own } = task;
  const { quantity } = stated;
  const has = (cue: Cue): boolean => says(cue, stated.sentence?.text ?? '');
  if (quantity.loose) return [];
  const isAside = /[(（]\s*$/.test(setting.text.slice(0, quantity.boundStart ?? quantity.start));
  const isAnnounced =
    isAside || says('result', stated.phrase) || has('supposing') || !setting.claim.quotes.length;
  if (
    task.isWidened &&
    !isAside &&
    !says('result', stated.phrase) &&
    setting.claim.quotes.length &&
    !has('supposing')
  )
    return [];
  const given = [...own, ...setting.asked()].filter(isTerm);
  const cells = named(
    stated,
    task.sources.filter(({ cell }) => cell),
  );
  const wording = (each: Figure): number =>
    shareIn(subjectOf(stated.sentence?.words ?? []), each.sentence?.words ?? each.words);
  const quoted = task.sources
    .filter(
      (each) =>
        each.cited && isTerm(each) && !isOtherPeriod(stated, each) && (!each.cell || cells.includes(each)),
    )
    .slice(0, 200)
    .map((each) => ({ each, share: wording(each) }))
    .sort((a, b) => b.share - a.share)
    .map(({ each }) => each);
  const pick = (isWanted: (each: Figure) => boolean, from = [...given, ...quoted]): Figure[] =>
    [
      ...new Map(
        from
          .filter(isWanted)
          .reverse()
          .map((each) => [`${each.quantity.value} ${each.quantity.unit}`, each]),
      ).values(),
    ]
      .reverse()
      .map((each) =>
        each.quantity.per
          ? each
          : (quoted.find((other) => other.quantity.per && other.quantity.value === each.quantity.value) ??
            each),
      )
      .slice(0, MOST_OF_A_KIND);
  const amounts = pick(
    (each) =>
      isAlike(quantity, each.quantity) &&
      (each.quantity.kind !== 'number' || quantity.kind === 'number' || each.cell !== undefined),
  );
  const isCount = (each: Figure): boolean =>
    each.quantity.kind !== 'percent' &&
    each.quantity.kind !== 'money' &&
    !each.cell &&
    (each.quantity.value !== 1 || each.quantity.kind === 'duration');
  const counts = pick(isCount, isAnnounced || has('total') || has('each') ? undefined : given);
  const rates = quantity.kind === 'percent' ? [] : pick((each) => each.quantity.kind === 'percent');

  const sums = amounts.flatMap((amount) => {
    const by = factor(amount.quantity, quantity);
    const start: Sum = {
      terms: [amount],
      formula: '$1',
      compute: ([value = 0]) => value * by,
      isFirm: amounts.length === 1,
    };
    const parts = rates.flatMap((rate) =>
      partsOf(start, rate, stated, rates.length === 1 && !counts.some((each) => given.includes(each))),
    );
    const multiples = [start, ...parts].flatMap((sum) =>
      multiplesOf(
        sum,
        sum === start ? counts : counts.filter((each) => given.includes(each)),
        stated,
        given,
      ).map((each) => ({
        ...each,
        isFirm: each.isFirm && sum.terms.length - 1 === rates.length,
      })),
    );
    // A price per share is not added to millions.
    const others = amounts.filter(
      (each) =>
        each !== amount && (!each.cell || !amount.cell || each.cell.scaleNote === amount.cell.scaleNote),
    );
    return [
      ...parts,
      ...multiples,
      ...(has('total') || has('further') || others.some(({ phrase }) => says('further', phrase))
        ? [start, ...multiples]
        : []
      ).flatMap((sum) => others.map((each) => combined(sum, '+', each, stated))),
      ...(has('remainder') || has('reduced') ? others : [])
        .filter((each) => each.quantity.value < amount.quantity.value)
        .flatMap((each) => {
          const rest = combined(start, '−', each, stated);
          return [
            { ...rest, isFirm: amounts.length === 2 && !rates.length && says('remainder', stated.phrase) },
            ...rates.flatMap((rate) =>
              partsOf({ ...rest, formula: `(${rest.formula})` }, rate, stated, false),
            ),
          ];
        }),
      ...(has('each') ? counts : [])
        .filter((each) => each !== amount)
        .map((each) => combined(start, '÷', each, stated)),
    ];
  });
  if (quantity.unit === '%' && (has('remainder') || has('reduced')))
    for (const rate of amounts)
      sums.push({ terms: [rate], formula: '100% − $1', compute: ([value = 0]) => 100 - value });
  // Round numbers are easily each other's products, so a round one needs a word that announces it, or a term from the claim or the question.
  const isAsked = (sum: Sum): boolean =>
    sum.terms.length === 1 ||
    sum.terms.some((term) => given.some((each) => each.quantity.value === term.quantity.value));
  return sums
    .filter(
      (sum) =>
        isAnnounced ||
        says('remainder', stated.phrase) ||
        says('further', stated.phrase) ||
        isAsked(sum) ||
        (isPrecise(stated) && sum.formula.includes('×')),
    )
    .map((sum) => ({ ...sum, isFirm: sum.isFirm && (isAnnounced || isAsked(sum)) }));
}

/** A percentage of an amount, or the amount with it added or taken off. */
function partsOf(sum: Sum, rate: Figure, stated: Figure, isOnly: boolean): Sum[] {
  const share = factor(rate.quantity, { unit: '%' }) / 100;
  const count = sum.terms.length;
  const text = stated.sentence?.text ?? '';
  const adjusted = (sign: 1 | -1): Sum => ({
    terms: [...sum.terms, rate],
    formula: `${sum.formula} × (1 ${sign > 0 ? '+' : '−'} $${count + 1})`,
    compute: (values) => sum.compute(values) * (1 + sign * (values[count] as number) * share),
    isFirm: sum.isFirm && isOnly,
  });
  return [
    {
      ...times(sum, rate, share, ''),
      isFirm: sum.isFirm && isOnly && !says('remainder', rate.sentence?.text ?? ''),
    },
    ...(says('raised', text) || says('total', text) ? [adjusted(1)] : []),
    ...(says('reduced', text) ||
    says('remainder', text) ||
    says('reduced', rate.phrase) ||
    says('remainder', rate.sentence?.text ?? '')
      ? [adjusted(-1)]
      : []),
  ];
}

/** A rate times a period, a price times a count, or a rate for another period. */
function multiplesOf(sum: Sum, counts: Figure[], stated: Figure, given: Figure[]): Sum[] {
  const per = sum.terms.findLast(({ quantity }) => quantity.per)?.quantity.per;
  const usable = counts.filter((each) => !sum.terms.includes(each));
  const isOnly = usable.filter((each) => given.includes(each)).length === 1;
  const byCount = (start: Sum, count: Figure): Sum[] => {
    const { unit } = count.quantity;
    const by = unit ? howMany(per, unit) : 1;
    const isFirm =
      start.isFirm &&
      isOnly &&
      given.includes(count) &&
      per !== undefined &&
      (unit !== undefined || !(per in IN_A_YEAR));
    return by || !per ? [{ ...times(start, count, by), isFirm }] : [];
  };
  const by = per === stated.quantity.per ? undefined : howMany(per, stated.quantity.per);
  const rescaled = by
    ? [
        {
          ...sum,
          formula: sum.formula + timesText(by),
          compute: (values: number[]) => sum.compute(values) * by,
          isFirm: sum.isFirm && !usable.some((each) => given.includes(each)),
        },
      ]
    : [];
  return [
    ...rescaled,
    ...rescaled.flatMap((each) =>
      usable
        .filter(({ quantity }) => !quantity.unit)
        .map((count) => ({ ...times(each, count), isFirm: false })),
    ),
    ...usable.flatMap((count) => byCount(sum, count)),
    ...pairsOf(usable)
      .filter(([a, b]) => a.quantity.kind !== b.quantity.kind || !a.quantity.unit)
      .flatMap(([a, b]) => {
        const [plain, measured] = howMany(per, a.quantity.unit) ? [b, a] : [a, b];
        return byCount(times(sum, plain), measured).map((each) => ({ ...each, isFirm: false }));
      }),
  ];
}
