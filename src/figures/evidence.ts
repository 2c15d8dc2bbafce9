import { says } from '../language/figure-cues.ts';
import { oncePer } from '../language/recent.ts';
import type { Quantity } from '../model/quantity.ts';
import type { Figure, FigureSentence } from './places/figure.ts';
import { figuresOf, readProse } from './places/prose.ts';
import type { Quote, QuoteInSource } from './places/quote.ts';
import { voidedParts } from './places/voided.ts';
import { blanked } from './places/words.ts';
import { quantities } from './quantities.ts';
import { overlaps, rowsOf } from './tables/around.ts';
import { inScale, scaleIn } from './tables/captions.ts';
import { figuresOfRows } from './tables/cells.ts';
import { readLabel } from './tables/labels.ts';
import type { PrintedRow } from './tables/rows.ts';

/** What a quote shows. */
export interface QuotedFigures {
  /** Its figures, and those of the rows around it. */
  figures: Figure[];
  /** When it is all prose, the sentences that have its figures. */
  sentences?: FigureSentence[];
  /** The values in the labels of its rows, and in the headers and captions over them. */
  labels: Quantity[];
}

/** How many rows on each side may be the one that a claim means. */
const NEIGHBOURS = 30;

export const evidenceOf = oncePer((quote: Quote): QuotedFigures => {
  const found = rowsOf(quote);
  if (!found) {
    const sentences = scaledProse(blanked(quote.text, voidedParts(quote)));
    return { figures: figuresOf(sentences), sentences, labels: [] };
  }
  const { rows, near } = found;
  const tables = [...new Set(rows.map(({ table }) => table))];
  const cells = tables.flatMap((table) => {
    const [first, last] = [
      table.rows.findIndex(({ line }) => overlaps(line, near)),
      table.rows.findLastIndex(({ line }) => overlaps(line, near)),
    ];
    return figuresOfRows(
      table,
      table.rows.slice(Math.max(0, first - NEIGHBOURS), last + 1 + NEIGHBOURS),
      near.text,
      near,
    );
  });
  const headers = tables.flatMap((table) => table.headers);
  // A header row that says nothing of periods may be a row of words, taken for one.
  const taken = [
    ...rows.map(({ line }) => line),
    ...headers.filter(({ cells }) => cells.every(({ text }) => readLabel(text).periods.length)),
  ];
  const rest = blanked(
    near.text,
    taken.sort((a, b) => a.start - b.start),
  ).slice(near.start, near.end);
  const texts = [
    ...rows.flatMap(({ label, section, line }) => [
      label,
      section,
      ...line.cells.map(({ key }) => key ?? ''),
    ]),
    ...headers.flatMap(({ stub, cells }) => [stub, ...cells].map(({ text }) => text)),
  ];
  return {
    figures: [...cells, ...proseFigures(rest), ...rows.flatMap(groupedBySpaces(near))],
    labels: [...[...new Set(texts)].flatMap((text) => readLabel(text).values), ...tables.flatMap(basesOf)],
  };
});

/** What a caption says that every value is for: the 100 g of "Nutrition per 100 g". */
const basesOf = ({ captions }: PrintedRow['table']): Quantity[] =>
  captions
    .slice(0, 2)
    .map(readLabel)
    .flatMap(({ text, values }) =>
      values.filter(({ start }) => says('beforeCountedBy', text.slice(0, start))),
    );

/** With no header to count the columns, "Population 2 417 903" may be one number as well as three. */
const groupedBySpaces =
  ({ text }: QuoteInSource) =>
  ({ line, table }: PrintedRow): Figure[] => {
    const written = text.slice(line.start, line.end);
    const isOne =
      line.form === 'spaced' && !table.headers.length && quantities(written).length < line.cells.length;
    return isOne ? proseFigures(written) : [];
  };

function scaledProse(text: string): FigureSentence[] {
  const sentences = readProse(text);
  for (const sentence of sentences) {
    const size = says('bracketedScale', sentence.text) && scaleIn(sentence.text)?.size;
    if (size && size !== 1) for (const figure of sentence.figures) applyScale(figure, size);
  }
  return sentences;
}

const proseFigures = (text: string): Figure[] => figuresOf(scaledProse(text));

/** "Revenue was 4,512 (in millions)". */
export function applyScale(figure: Figure, size: number): Figure {
  const { kind, scale, loose } = figure.quantity;
  if (scale || loose || (kind !== 'number' && kind !== 'money') || says('perShare', figure.phrase))
    return figure;
  figure.quantity = inScale(figure.quantity, size);
  return figure;
}
