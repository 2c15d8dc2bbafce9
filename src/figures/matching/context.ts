import { says } from '../../language/figure-cues.ts';
import { once } from '../../language/word-lists.ts';
import type { Quantity } from '../../model/quantity.ts';
import type { FigureClaim } from '../claim.ts';
import { applyScale, evidenceOf } from '../evidence.ts';
import type { Figure } from '../places/figure.ts';
import { figuresOf, readProse } from '../places/prose.ts';
import { surroundings } from '../places/quote.ts';
import { voidedIn } from '../places/voided.ts';
import { blanked, type Word } from '../places/words.ts';
import { plainForm, quantities } from '../quantities.ts';
import { scaleIn } from '../tables/captions.ts';
import { readLabel } from '../tables/labels.ts';
import { sameValue } from '../values.ts';
import { nameBands } from './bands.ts';
import { nameColumns } from './columns.ts';
import { relevantTo } from './relevant.ts';

/** A claim's figures, and all that they are checked against. What few claims need is read on first use. */
export interface CheckContext {
  claim: FigureClaim;
  /** The claim in plain form. */
  text: string;
  stated: Figure[];
  /** The figures of the quotes and of the rows around them, and those of the quotes alone. */
  sources: Figure[];
  cited: Figure[];
  /** The values in the headers and labels of the cited rows, in titles, and in the claim's lead-in. */
  labels: Quantity[];
  titleWords: Word[];
  inQuestion(): Figure[];
  questionWords(): Word[];
  others(): Figure[];
  /** The values of the text around the quotes. */
  nearby(): Quantity[];
}

const NEARBY = 3000;
/** Past these, the rest of an answer and the question are not searched for the terms of a sum. */
const [MOST_OTHERS, LONGEST_QUESTION] = [16, 2000];
/** Of a quote with more sentences that have figures, only the relevant ones are compared. */
const MOST_SENTENCES = 60;

export function contextOf(claim: FigureClaim): CheckContext {
  const { text, quotes, leadIn = '', question = '', others = [] } = claim;
  const evidence = quotes.map(evidenceOf);
  const sources = withoutRepeats(
    evidence.flatMap(({ figures, sentences }) =>
      sentences ? figuresOf(relevantTo(text, sentences, MOST_SENTENCES)) : figures,
    ),
  );
  const cited = sources.filter((each) => each.cited);
  const rowLabels = [...evidence.flatMap(({ labels }) => labels), ...spansOfColumns(cited)];
  const isLabel = (value: Quantity): boolean =>
    rowLabels.some((each) => !each.date && each.kind === value.kind && sameValue(value, each)) &&
    !cited.some(({ quantity }) => sameValue(value, quantity));
  const lead = readLabel(leadIn.slice(-300));
  const titles = [...new Set(quotes.map(({ title }) => title ?? ''))].map(readLabel);
  const plain = plainForm(text);
  const size = [plain, lead.text]
    .map((each) => says('bracketedScale', each) && scaleIn(each)?.size)
    .find(Boolean);

  const stated = readProse(text, isLabel).flatMap(({ figures, periods }) =>
    figures.map((figure) => {
      figure.shared = [...figure.shared, ...lead.words];
      if (
        !periods.length &&
        lead.periods.length === 1 &&
        figure.role !== 'base' &&
        !says('priorPeriod', figure.phrase)
      )
        Object.assign(figure, { periods: lead.periods, isPeriodInherited: true });
      return size ? applyScale(figure, size) : figure;
    }),
  );
  nameBands(stated, sources);
  nameColumns(stated, sources);
  return {
    claim,
    text: plain,
    stated,
    sources,
    cited,
    labels: [...rowLabels, ...[lead, ...titles].flatMap(({ values }) => values)],
    titleWords: titles.flatMap(({ words }) => words),
    inQuestion: once(() => figuresOf(readProse(question.slice(-LONGEST_QUESTION)))),
    questionWords: () => readLabel(question.slice(-LONGEST_QUESTION)).words,
    others: once(() =>
      withoutRepeats(
        relevantTo(`${leadIn} ${text}`, others, MOST_OTHERS)
          .filter(({ text }) => text.length < NEARBY)
          .flatMap((quote) => evidenceOf(quote).figures),
      ),
    ),
    nearby: once(() =>
      quotes.slice(0, 5).flatMap((quote) => {
        const near = surroundings(quote, NEARBY);
        return [near.text.slice(0, near.start), near.text.slice(near.end)].flatMap((side) =>
          quantities(blanked(side, voidedIn(side))),
        );
      }),
    ),
  };
}

/** "Over the three years" only counts the columns. */
function spansOfColumns(cited: readonly Figure[]): Quantity[] {
  const years = new Set(cited.flatMap(({ cell, periods }) => (cell ? periods.map(({ year }) => year) : [])));
  return [...years]
    .slice(1, 10)
    .map((_, at) => ({ kind: 'duration', unit: 'year', value: at + 2, start: 0, end: 0 }));
}

/** Two quotes from one table each bring the other's row along, and one sentence may be cited twice. */
function withoutRepeats(figures: readonly Figure[]): Figure[] {
  const byPlace = new Map<string, Figure>();
  for (const figure of figures) {
    const { cell, series, written, sentence, quantity } = figure;
    const place = cell
      ? `${cell.name} ${series} ${written}`
      : `${quantity.start} ${written} ${sentence?.text.slice(0, 80)}`;
    if (!byPlace.get(place)?.cited) byPlace.set(place, figure);
  }
  return [...byPlace.values()];
}
