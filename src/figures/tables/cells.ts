import { says } from '../../language/figure-cues.ts';
import type { Span } from '../../model/geometry.ts';
import type { Quantity } from '../../model/quantity.ts';
import { tidy } from '../numerals.ts';
import { type CellPlace, type Figure, isAmount, seriesOf } from '../places/figure.ts';
import { isPeriod, joined, type Period, periodsIn } from '../places/periods.ts';
import { blanked, namingWords, valueWord, type Word } from '../places/words.ts';
import { plainForm, quantities } from '../quantities.ts';
import { currencyIn, rateIn, scaleFor, unitIn } from './captions.ts';
import { headersOver } from './columns.ts';
import { type Cell, NUMBER } from './lines.ts';
import type { Row } from './rows.ts';

/** A header, a row's name or a caption. */
export interface Label {
  text: string;
  words: Word[];
  periods: Period[];
  values: Quantity[];
}

const FOOTNOTE = /\(\w\)|(?<=\D)\(\d\d\)/g;
const labels = new Map<string, Label>();

/** The same headers come with every row, and the same table with many claims. */
export function readLabel(written: string): Label {
  let label = labels.get(written);
  if (label) return label;
  const text = plainForm(written).replace(FOOTNOTE, (mark) =>
    /\d/.test(mark) || /\([a-f]\)/.test(mark) ? '' : mark,
  );
  const values = quantities(text).filter(({ reference, value }) => !reference && value !== 0);
  const named = values.filter((value) => !isPeriod(value));
  const words = [...namingWords(blanked(text, values).replace(UNIT_WORDS, ' ')), ...named.map(valueWord)];
  label = { text, words, periods: periodsIn(text, values).map(({ period }) => period), values };
  if (labels.size > 5000) labels.clear();
  // A copy of the key, since a slice would keep its whole document in memory.
  labels.set([...written].join(''), label);
  return label;
}
/** "£m" and "(kg)" say how much, not what. */
const UNIT_WORDS = /[$£€]\s?(?:mm?|bn|k)\b|\b(?:usd|eur|gbp|rmb|us(?=\$))m?\b|[(（][^()（）]{1,3}[)）]/gi;

const onePeriod = ({ periods }: Label): Period[] => (periods.length === 1 ? periods : []);

/** The figures in the cells of a row. Those that overlap `quote` are cited. */
export function figuresOfRow(row: Row, quote: Span): Figure[] {
  const { line, table } = row;
  const over = headersOver(line, table.headers);
  const stubs = table.headers
    .map(({ stub }) => stub.text)
    .filter(Boolean)
    .reverse();
  const captions = [...stubs, ...table.captions].map(readLabel);
  const section = readLabel(row.section);
  // Every cell of words helps to name its row: "Region: North | Item: Desk".
  const isName = ({ text }: Cell): boolean =>
    text.length < 60 && !/\d/.test(text) && !says('noValue', plainForm(text));
  const isWhen = ({ text, key = '' }: Cell): boolean =>
    line.form === 'keyed' && says('periodColumn', key) && readLabel(text).periods.length === 1;
  const names = line.cells.filter((cell) => isName(cell) || isWhen(cell)).map(({ text }) => readLabel(text));
  const label = readLabel(row.label);
  const keyWords = [line.stub, ...line.cells.filter(isName)].flatMap(({ key }) => readLabel(key ?? '').words);
  const captionWords = [...captions.slice(0, stubs.length + 2).flatMap(({ words }) => words), ...keyWords];
  const isCited = (cell: Cell): boolean => cell.start < quote.end && cell.end > quote.start;
  const isStubValue = line.stub.key !== undefined && NUMBER.test(line.stub.text) && !label.periods.length;

  const cells: [Cell, string[]][] = line.cells.map((cell, index) => [cell, over[index] ?? []]);
  if (isStubValue) cells.unshift([line.stub, [line.stub.key as string]]);
  return cells.flatMap(([cell, headers]) => {
    if (headers.some((header) => says('noteColumn', header))) return [];
    const columns = headers.map(readLabel);
    const [column, isPure] = [columns.map(({ text }) => text).join(' '), NUMBER.test(cell.text)];
    const text = isPure ? cell.text.replace(/(?<=\D)\s+|\s+(?=\D)/g, '') : cell.text;
    const rowWords = label.words;
    const columnWords = columns.flatMap(({ words }) => words);
    const words = [...rowWords, ...columnWords];
    const shared = [
      ...section.words,
      ...names.flatMap((name) => name.words),
      ...(isPure ? [] : readLabel(text).words),
    ];
    const spans = columns.flatMap(({ periods }) => (periods.length > 1 ? periods : []));
    const period = joined(
      [...columns.toReversed(), label, ...names, section, ...captions.slice(0, stubs.length)].flatMap(
        onePeriod,
      ),
    );
    const own = [label.text, column, section.text];
    const place = {
      name: [row.label, ...headers].filter(Boolean).join(', '),
      context: [section, ...captions.slice(0, stubs.length + 1)].map((each) => each.text).join(' '),
      rowWords,
      columnWords,
      captionWords,
      isColumnUnknown: !headers.length && line.cells.filter(({ text }) => NUMBER.test(text)).length > 1,
    };
    return quantities(text)
      .filter(({ reference }) => !reference)
      .map((value): Figure => {
        const isCount = isPure && value.date && !says('periodColumn', `${column} ${label.text}`);
        const read: Quantity = isCount
          ? { kind: 'number', start: 0, end: 4, value: value.value, step: 1 }
          : value;
        const { quantity, ...measure } = measured(
          read,
          own,
          captions.map((each) => each.text),
          row,
        );
        return {
          quantity,
          written: isPure ? text : text.slice(value.start, value.end),
          phrase: `${label.text} ${column} ${isPure ? '' : plainForm(text)}`,
          words,
          shared,
          series: seriesOf([...words, ...shared]),
          periods: spans.length ? spans : Object.keys(period).length ? [period] : [],
          role: says('changeLabel', column) ? 'change' : undefined,
          cited: isCited(cell),
          cell: { ...place, ...measure },
        };
      });
  });
}

type Measured = { quantity: Quantity } & Pick<CellPlace, 'scaleNote' | 'isScaleUnseen' | 'currency'>;

/** Applies the unit, the scale and the currency that a cell's labels and captions give. */
function measured(value: Quantity, own: string[], captions: string[], row: Row): Measured {
  const [label = '', column = ''] = own;
  if (!isAmount(value)) return { quantity: value, isScaleUnseen: false };
  const unit = value.unit ? undefined : (unitIn(column) ?? unitIn(label));
  const quantity: Quantity = {
    ...value,
    ...(unit && { kind: unit.kind, unit: unit.name }),
    per: value.per ?? rateIn(column) ?? rateIn(label),
  };
  if (quantity.kind !== 'number' && quantity.kind !== 'money') return { quantity, isScaleUnseen: false };

  const stated = [column, label, ...captions].map(currencyIn).find(Boolean);
  const currency = stated ?? currencyIn(row.table.rows[0]?.line.cells[0]?.text.replace(/\d.*/, '') ?? '');
  if (stated?.unit && quantity.currencies?.includes(stated.unit)) Object.assign(quantity, stated);
  const scale = quantity.scale ? undefined : scaleFor(own, captions);
  if (!scale || scale.size === 1) return { quantity, currency, isScaleUnseen: !scale && !quantity.scale };
  const { size, note } = scale;
  const scaled = {
    ...quantity,
    value: tidy(quantity.value * size),
    step: (quantity.step ?? 1) * size,
    scale: size,
    grouped: undefined,
  };
  return { quantity: scaled, currency, scaleNote: note, isScaleUnseen: false };
}
