import { type Cue, says } from '../../language/figure-cues.ts';
import { isOtherPeriod, namedShare, namer } from '../matching/naming.ts';
import type { Figure } from '../places/figure.ts';
import { timeOf } from '../places/periods.ts';
import { factor } from '../units.ts';
import { equal, roundness } from '../values.ts';
import { topicOf } from './shares.ts';
import { asPrinted, fitOf, isAlike, isPrecise, resultOf, type Sum } from './sum.ts';
import { isTerm, named, pairsOf, periodsOf, type SumTask } from './terms.ts';

/** A way to combine two or three terms, and the words that ask for it. */
type SumForm = [formula: string, compute: (a: number, b: number, c: number) => number, ...cues: Cue[]];

const OF_TWO: SumForm[] = [
  ['$1 + $2', (a, b) => a + b, 'total', 'result'],
  ['($1 + $2) ÷ 2', (a, b) => (a + b) / 2, 'average'],
  ['$1 − $2', (a, b) => a - b, 'difference', 'remainder', 'change'],
];
const OF_THREE: SumForm[] = [
  ['$1 + $2 + $3', (a, b, c) => a + b + c, 'total'],
  ['($1 + $2 + $3) ÷ 3', (a, b, c) => (a + b + c) / 3, 'average'],
  ['$1 − $2 − $3', (a, b, c) => a - b - c, 'remainder'],
];
const QUOTIENTS: SumForm[] = [
  ['$1 ÷ $2', (a, b) => a / b, 'part', 'ratio'],
  ['($2 − $1) ÷ $2', (a, b) => (b - a) / b, 'change', 'remainder'],
];
const WITH_RATE: SumForm[] = [
  ['$1 × $2', (a, b) => (a * b) / 100],
  ['$1 × (1 + $2)', (a, b) => a * (1 + b / 100), 'raised'],
  ['$1 × (1 − $2)', (a, b) => a * (1 - b / 100), 'reduced', 'remainder'],
  ['$1 ÷ $2', (a, b) => (a / b) * 100, 'total'],
];
const WITH_COUNT: SumForm[] = [
  ['$1 × $2', (a, b) => a * b, 'total'],
  ['$1 ÷ $2', (a, b) => a / b, 'each', 'average'],
];
const COMPLEMENT: SumForm[] = [['100% − $1', (a) => 100 - a, 'remainder']];

const [MOST_TERMS, MOST_FOR_THREE] = [24, 10];
/** The odds, at most, that one of the sums tried gives the figure by chance, for it to pass. */
const CHANCE = 0.05;
/** So few sums are taken to be chosen by the words, if one gives the figure exactly. */
const FEW = 4;

interface CuedSum extends Sum {
  cues: Cue[];
}

/** The simple sums of some terms that could give a figure of this kind. Brackets in a table do not count as signs. */
function candidates(terms: Figure[], { quantity, phrase }: Figure): CuedSum[] {
  const sums = (forms: SumForm[], of: Figure[], by = 1): CuedSum[] =>
    forms.map(([formula, compute, ...cues]) => ({
      formula: formula.replace(/\$(\d)/g, (term, at) =>
        (of[at - 1] as Figure).quantity.value < 0 ? `|${term}|` : term,
      ),
      terms: of,
      cues,
      compute: ([a = 0, b = 0, c = 0]) => compute(Math.abs(a), Math.abs(b), Math.abs(c)) * by,
    }));
  const isRate = (each: Figure): boolean => each.quantity.unit === '%';
  const isPercent = quantity.kind === 'percent';
  const like = terms
    .filter((each) => isAlike(quantity, each.quantity) && factor(each.quantity, quantity) === 1)
    .sort((a, b) => Math.abs(b.quantity.value) - Math.abs(a.quantity.value));
  const others = terms.filter((each) => !isRate(each));
  const inTurn = pairsOf(others).flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ]) as [Figure, Figure][];
  return [
    ...pairsOf(like).flatMap((pair) => sums(OF_TWO, pair)),
    ...(like.length > MOST_FOR_THREE ? [] : like).flatMap((first, at) =>
      pairsOf(like.slice(at + 1)).flatMap((pair) => sums(OF_THREE, [first, ...pair])),
    ),
    ...(isPercent ? like.flatMap((rate) => sums(COMPLEMENT, [rate])) : []),
    ...(isPercent || !quantity.unit ? inTurn : [])
      .filter(([a, b]) => isAlike(a.quantity, b.quantity) && !isLater(b, a))
      .flatMap((pair) => sums(QUOTIENTS, pair, isPercent ? 100 : 1)),
    ...(isPercent ? [] : like).flatMap((amount) =>
      terms
        .filter((each) => each !== amount && (each.quantity.kind !== 'money' || !amount.quantity.unit))
        .filter(
          (each) =>
            each.quantity.kind !== 'duration' ||
            amount.quantity.per ||
            quantity.per ||
            says('each', phrase) ||
            says('average', phrase),
        )
        .flatMap((each) => sums(isRate(each) ? WITH_RATE : WITH_COUNT, [amount, each])),
    ),
  ];
}

/** A change that is divided by the new value is a common slip, and no other reading of the words. */
const isLater = (a: Figure, b: Figure): boolean =>
  a.series === b.series && timeOf(a.periods[0] ?? {}) > timeOf(b.periods[0] ?? {});

function termsOf({ stated, own, sources, setting }: SumTask): Figure[] {
  const cited = sources.filter((each) => each.cited);
  const all = [...named(stated, cited), ...cited.filter((each) => !isOtherPeriod(stated, each)), ...cited];
  const byValue = new Map<number, Figure>();
  for (const each of [...own, ...setting.asked(), ...all].filter(isTerm)) {
    const { value } = each.quantity;
    if (value && value !== stated.quantity.value && !byValue.has(value)) byValue.set(value, each);
  }
  return [...byValue.values()].slice(0, MOST_TERMS);
}

const oddsOf = ({ length }: Sum[], { quantity }: Figure): number =>
  (length * roundness(quantity)) / Math.abs(quantity.value);
const isExact = (sum: Sum, { quantity }: Figure): boolean =>
  equal(Math.abs(resultOf(sum)), Math.abs(quantity.value));

/** Does any simple sum of the cited figures give this one? That shows nothing, but it is reason enough not to accuse. */
export function mayBeWorkedOut(task: SumTask): boolean {
  const { stated, setting } = task;
  if (!isTerm(stated)) return false;
  const size = { ...stated, quantity: { ...stated.quantity, value: Math.abs(stated.quantity.value) } };
  const own = setting.stated.filter((each) => each !== stated);
  const isAverage = says('average', stated.phrase);
  const isOverTime = isAverage || says('change', stated.phrase);
  const terms = termsOf({ ...task, own }).filter((each) => isOverTime || !isOtherPeriod(stated, each));
  // Any round number is halfway between two others.
  const sums = candidates(terms, stated)
    .filter(({ cues }) => isAverage || cues[0] !== 'average')
    .map((sum) => asPrinted(sum, stated));
  // One of many results is sure to round to a short figure.
  const mayBeRounded = isPrecise(stated) || oddsOf(sums, stated) < 0.5;
  return sums.some((sum) => (mayBeRounded ? fitOf(sum, size) === 'right' : isExact(sum, stated)));
}

/** The words ask for an operation but do not single out its terms, and the figure has too many digits to fit by chance. */
export function sumByDigits(task: SumTask): Sum | undefined {
  const { stated, own } = task;
  if (!isTerm(stated)) return undefined;
  const periods = periodsOf(task);
  const terms = termsOf(task).filter((each) => !isOtherPeriod({ periods }, each));
  const { best, isNamed } = namer(stated);
  const meant = best(terms).filter(isNamed);
  // "The late fee is $120" asks for a product by naming the 5%.
  const isAskedFor = ({ cues, terms: [, by], formula }: CuedSum): boolean =>
    cues.some((cue) => says(cue, topicOf(stated)) || says(cue, stated.phrase)) ||
    (formula === '$1 × $2' && meant.length === 1 && meant[0] === by);
  // A cited row is chosen by its citation, but a sentence brings along figures that the claim is not about.
  const isChosen = (term: Figure): boolean =>
    term.cell !== undefined || isNamed(term) || !task.sources.includes(term);
  // None of these sums shows which way something moved.
  const asked = candidates(terms, stated)
    .filter((sum) => isAskedFor(sum) && !(stated.role === 'change' && sum.terms.some(({ cell }) => cell)))
    .filter(({ formula, terms }) => formula.includes('×') || terms.every(isChosen))
    .filter((sum) => !meant.length || sum.terms.some((term) => meant.includes(term)))
    .map((sum) => asPrinted(sum, stated));
  const allNamed = asked.filter((sum) =>
    sum.terms.every((term) => own.includes(term) || namedShare(term, stated) >= 0.5),
  );
  return [allNamed, asked].flatMap((sums) =>
    sums.filter((sum) =>
      oddsOf(sums, stated) <= CHANCE
        ? fitOf(sum, stated) === 'right'
        : sums.length <= FEW && isExact(sum, stated) && stated.quantity.value > 0,
    ),
  )[0];
}
