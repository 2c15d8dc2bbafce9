import { englishFormulas } from '../../language/en/figure-cues.ts';
import { cueIn, says } from '../../language/figure-cues.ts';
import { type Naming, namedShare, subjectOf } from '../matching/naming.ts';
import type { Figure } from '../places/figure.ts';
import { readLabel } from '../tables/cells.ts';
import { added, isAlike, type Sum, total } from './sum.ts';
import {
  during,
  groupsOf,
  isTerm,
  isTotalRow,
  named,
  pairsOf,
  periodKey,
  periodsOf,
  type Task,
} from './terms.ts';

const namingOf = (text: string, shared: Naming['shared'] = []): Naming => ({
  words: readLabel(text).words,
  shared,
});
const isLevel = (each: Figure): boolean =>
  isTerm(each) && each.role !== 'change' && each.quantity.kind !== 'percent';
const goTogether = (a: Figure, b: Figure): boolean =>
  a !== b && (!a.periods.length || !b.periods.length || periodKey(a) === periodKey(b));

function quotient(parts: Figure[], whole: Figure, { quantity }: Figure, isFirm = false): Sum {
  const count = parts.length;
  return {
    terms: [...parts, whole],
    formula: `${count > 1 ? `(${added(count)})` : '$1'} ÷ $${count + 1}`,
    compute: (values) =>
      (total(values.slice(0, count)) / (values[count] as number)) * (quantity.kind === 'percent' ? 100 : 1),
    isFirm,
  };
}

/** A share of a whole, or a ratio. The words before "of" or "to" name the part, and those after it the whole. */
export function shares(task: Task): Sum[] {
  const { stated } = task;
  const { phrase, quantity } = stated;
  const isShare = quantity.unit === '%' && says('share', phrase);
  if (stated.role === 'change' || (!isShare && (quantity.kind === 'percent' || !says('ratio', phrase))))
    return [];
  const sources = during(periodsOf(task), task.sources.filter(isLevel));
  const own = task.own.filter(isLevel).slice(0, 4);
  const bothWays = (figures: Figure[]): Sum[] =>
    pairsOf(figures)
      .filter(([a, b]) => goTogether(a, b))
      .flatMap(
        ([a, b]) =>
          (isShare && Math.abs(a.quantity.value) > Math.abs(b.quantity.value)
            ? [[b, a]]
            : isShare
              ? [[a, b]]
              : [
                  [a, b],
                  [b, a],
                ]) as [Figure, Figure][],
      )
      .map(([a, b]) =>
        quotient(
          [a],
          b,
          stated,
          isShare &&
            figures === own &&
            own.length === 2 &&
            isAlike(a.quantity, b.quantity) &&
            says('whole', phrase),
        ),
      );

  const cut = cueIn('whole', phrase) ?? (says('ratio', phrase) ? cueIn('divisor', phrase) : null);
  const before = namingOf(phrase.slice(0, cut?.index), stated.shared);
  const parts = named(subjectOf(before.words).length ? before : stated, sources);
  const wholeWords = cut ? namingOf(phrase.slice(cut.index + cut[0].length), before.words) : undefined;
  const wholes = wholeWords
    ? named(wholeWords, sources)
    : sources.filter(
        (each) => each.cited && (says('margin', phrase) ? says('revenue', each.phrase) : isTotalRow(each)),
      );
  const sums = wholes.slice(0, 12).flatMap((whole) => {
    const terms = [
      ...parts,
      ...own.filter((each) => !parts.length && each.quantity.value !== whole.quantity.value),
    ].filter((part) => goTogether(part, whole) && part.series !== whole.series);
    const isFirm =
      wholeWords !== undefined &&
      namedShare(whole, wholeWords) >= 0.75 &&
      terms.every((part) => namedShare(part, before) >= 0.75);
    const each = terms.slice(0, 6).map((part) => quotient([part], whole, stated, isFirm));
    return terms.length > 1 && terms.length <= 6 ? [...each, quotient(terms, whole, stated)] : each;
  });
  const unsplit =
    cut && sums.length
      ? []
      : groupsOf(named(stated, sources), periodKey)
          .filter(({ length }) => length <= 3)
          .flatMap(bothWays);
  return [...bothWays(own), ...sums, ...unsplit];
}

/** Working capital, a gross margin and their like. Firms define them in their own ways, so none is firm. */
export function formulas(task: Task): Sum[] {
  const { stated } = task;
  const isQuotient =
    stated.quantity.kind === 'percent' || (stated.quantity.kind === 'number' && !stated.quantity.scale);
  return englishFormulas.flatMap(([cue, first, operator, second]) => {
    if (!cue.test(stated.phrase) || stated.role === 'change') return [];
    const sources = during(periodsOf(task), task.sources.filter(isLevel));
    const [as = [], bs = []] = [first, second].map((words) =>
      groupsOf(sources, ({ series }) => series)
        .flat()
        .filter((each) => each.cited && namedShare(each, namingOf(words)) >= 0.75)
        .slice(0, 6),
    );
    return as.flatMap((a) =>
      bs
        .filter((b) => goTogether(a, b))
        .flatMap((b): Sum[] => {
          if (operator === '÷') return isQuotient ? [quotient([a], b, stated)] : [];
          const less = b.quantity.value < 0 ? '$1 + $2' : '$1 − $2';
          if (stated.quantity.kind !== 'percent')
            return [{ terms: [a, b], formula: less, compute: ([x = 0, y = 0]) => x - Math.abs(y) }];
          return [
            {
              terms: [a, b],
              formula: `(${less}) ÷ $1`,
              compute: ([x = 0, y = 0]) => ((x - Math.abs(y)) / x) * 100,
            },
          ];
        }),
    );
  });
}
