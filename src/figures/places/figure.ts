import type { Quantity } from '../../model/quantity.ts';
import type { Period } from './periods.ts';
import type { Word } from './words.ts';

/** A value in a place: a cell under its headers, or a number among the words that say what it is. */
export interface Figure {
  /** With the scale and unit of its caption applied. */
  quantity: Quantity;
  /** As printed. */
  written: string;
  /** Its row and column labels, or its part of the sentence, in plain form. */
  phrase: string;
  /** An earlier phrase, when that tells what it measures. In "18% of sales, up from 17%", the 17% has the first. */
  topic?: string;
  /** The words that name it. */
  words: Word[];
  /** Words that it shares with its neighbours: the section of a table, or the opening of the sentence. */
  shared: Word[];
  /** The same for figures that differ only in their period. */
  series: string;
  periods: Period[];
  /** In "rose by 5 to 25 from 20", 5 is the change, 25 the level and 20 the base. */
  role?: 'change' | 'level' | 'base';
  direction?: 1 | -1;
  /** False for the rows around a quote, which are read only to tell which row a claim means. */
  cited: boolean;
  cell?: CellPlace;
  sentence?: FigureSentence;
  /** It is part of a name, after this word: the 19 of "COVID-19". */
  nameAfter?: string;
  /** The 3 of "3 times a day" is not that of "3 tablets". */
  counts?: 'countsTimes' | 'countsPills' | 'countsThings';
  /** The periods that it is compared with: the 2023 of "up 5% from 2023". */
  basePeriods?: Period[];
  /** It falls in the band that names a row, as 20 kg does in "16-25 kg". */
  isInBand?: boolean;
  /** Its period comes from earlier in the sentence or from a heading, so it may be meant for another figure. */
  isPeriodInherited?: boolean;
}

export interface CellPlace {
  /** "Revenue, 2025", for messages. */
  name: string;
  /** Its section and nearest captions, in plain form. */
  heading: string;
  rowWords: Word[];
  /** The values in its row's label: the ends of "16-25 kg". */
  rowValues: Quantity[];
  /** The same for cells that have the same words. */
  wording: string;
  /** Its headers, in plain form. */
  column: string;
  columnWords: Word[];
  /** Those of the caption, and of the header over the row labels. */
  captionWords: Word[];
  /** The caption's words for the scale that was applied. */
  scaleNote?: string;
  /** Neither the cell nor anything around it tells the scale. */
  isScaleUnseen: boolean;
  /** The table's currency, for a cell that has none of its own. */
  currency?: Pick<Quantity, 'unit' | 'currencies'>;
  /** Its row has several values, and nothing tells which column is which. */
  isColumnUnknown: boolean;
}

export interface FigureSentence {
  /** In plain form. */
  text: string;
  /** Where it starts in the text that its figures' offsets count in. */
  offset: number;
  words: Word[];
  periods: Period[];
  figures: Figure[];
}

/** Can it be added and divided? */
export const isAmount = ({ kind, reference }: Quantity): boolean =>
  !reference && kind !== 'date' && kind !== 'time' && kind !== 'version' && kind !== 'ordinal';

export const seriesOf = (words: readonly Word[]): string =>
  [...new Set(words.map(({ stem }) => stem))].sort().join(' ');
