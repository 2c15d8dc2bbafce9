import { cueIn, says } from '../../language/figure-cues.ts';
import { compareFigures } from '../matching/agreement.ts';
import { allWords, isOtherPeriod, labelCoverage, type Naming, subjectOf } from '../matching/naming.ts';
import { type Figure, seriesOf } from '../places/figure.ts';
import { shareIn } from '../places/words.ts';
import { readLabel } from '../tables/labels.ts';
import { agrees } from '../values.ts';
import { added, resultOf, type Sum, total } from './sum.ts';
import {
  areContemporary,
  claimedPeriods,
  during,
  groupsOf,
  isCopy,
  isTerm,
  isTotalRow,
  named,
  pairsOf,
  periodKey,
  type SumTask,
} from './terms.ts';

export const namingOf = (text: string, shared: Naming['shared'] = []): Naming => ({
  words: readLabel(text).words,
  shared,
});
export const isLevel = (each: Figure): boolean =>
  isTerm(each) && each.role !== 'change' && each.quantity.kind !== 'percent';

/** Cells that share neither a row nor a column seldom measure the same thing. */
export const isInLine = ({ cell: a }: Figure, { cell: b }: Figure): boolean =>
  !a || !b || a.rowWords === b.rowWords || seriesOf(a.columnWords) === seriesOf(b.columnWords);

export function quotient(parts: Figure[], whole: Figure, { quantity }: Figure, isCertain = false): Sum {
  const count = parts.length;
  return {
    operation: 'share',
    terms: [...parts, whole],
    formula: `${count > 1 ? `(${added(count)})` : '$1'} ÷ $${count + 1}`,
    compute: (values) =>
      (total(values.slice(0, count)) / (values[count] as number)) * (quantity.kind === 'percent' ? 100 : 1),
    isCertain,
  };
}

export const topicOf = ({ topic, phrase, role }: Figure): string => (role && topic) || phrase;

/** A share of a whole, or a ratio. The words before "of" or "to" name the part, and those after it the whole. */
export function shares(task: SumTask): Sum[] {
  const { stated } = task;
  const [phrase, { quantity }] = [topicOf(stated), stated];
  const isShare = quantity.unit === '%' && says('share', phrase);
  if (
    stated.role === 'change' ||
    (!isShare && (quantity.kind === 'percent' || quantity.kind === 'duration' || !says('ratio', phrase)))
  )
    return [];
  const periods = claimedPeriods(task);
  const sources = task.sources.filter((each) => isLevel(each) && !isOtherPeriod({ periods }, each));
  const cut = cueIn('whole', phrase) ?? (says('ratio', phrase) ? cueIn('divisor', phrase) : null);
  const after = cut ? namingOf(phrase.slice(cut.index + cut[0].length)) : undefined;
  // In "35% of the increase", the whole is itself a change.
  const isOfChange = says(
    'ofChange',
    `${stated.phrase} ${task.context.text.slice(quantity.end, quantity.end + 40)}`,
  );
  const own = task.own
    .filter((each) => isLevel(isOfChange ? { ...each, role: undefined } : each))
    .slice(0, 4);
  // Two figures of the claim are its part and its whole only if the words after "of" can mean the larger.
  const isOwnShare = ({ terms: [part, whole] }: Sum): boolean =>
    own.length === 2 &&
    !isOfChange &&
    part?.role !== 'base' &&
    whole !== undefined &&
    after !== undefined &&
    (whole.quantity.start > quantity.start || shareIn(subjectOf(after.words), allWords(whole)) >= 0.5);
  const bothWays = (figures: Figure[]): Sum[] =>
    pairsOf(figures)
      .filter(([a, b]) => areContemporary(a, b))
      .flatMap(([a, b]) =>
        [quotient([a], b, stated), quotient([b], a, stated)].filter(
          (sum) => !isShare || Math.abs(resultOf(sum)) <= 100,
        ),
      )
      .map((sum) => ({ ...sum, isCertain: isShare && figures === own && isOwnShare(sum) }));

  const before = namingOf(phrase.slice(0, cut?.index), stated.shared);
  const isPartNamed = subjectOf(before.words).length > 0;
  // In "spending was 88, or 22% of the total", the part is the figure before.
  const previous = own.findLast((each) => each.quantity.end <= quantity.start);
  const parts =
    !isPartNamed && previous
      ? sources.filter((each) => each.cited && agrees(compareFigures(previous, each)))
      : during(periods, named({ ...(isPartNamed ? before : stated), periods }, sources));
  const wholes = after
    ? named({ ...after, shared: before.words }, named(after, sources))
    : sources.filter(
        (each) => each.cited && (says('margin', phrase) ? says('revenue', each.phrase) : isTotalRow(each)),
      );
  const asked = task.context
    .inQuestion()
    .filter((each) => isLevel(each) && !sources.some((other) => isCopy(other, each)))
    .slice(0, 2);
  const sums = wholes.slice(0, 12).flatMap((whole) => {
    const terms = [...(parts.length ? parts : own), ...asked].filter(
      (part) =>
        areContemporary(part, whole) &&
        part.series !== whole.series &&
        part.quantity.value !== whole.quantity.value,
    );
    const isCertain =
      after !== undefined &&
      labelCoverage(whole, after) >= 0.75 &&
      terms.every((part) => labelCoverage(part, before) >= 0.75 && isInLine(part, whole));
    const each = terms.slice(0, 6).map((part) => quotient([part], whole, stated, isCertain));
    return terms.length > 1 && terms.length <= 6 ? [...each, quotient(terms, whole, stated)] : each;
  });
  const unsplit =
    cut && sums.length
      ? []
      : groupsOf(named(stated, sources), periodKey)
          .filter(({ length }) => length <= 3)
          .flatMap(bothWays);
  // Dollars over dollars give no dollars.
  return [...bothWays(own), ...sums, ...unsplit].filter(
    ({ terms }) => isShare || !quantity.unit || terms.at(-1)?.quantity.unit !== quantity.unit,
  );
}
