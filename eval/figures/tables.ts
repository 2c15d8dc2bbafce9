// Claims built from TAT-QA's report tables. Nothing here uses the code under test to read a table.
import { join } from 'node:path';
import { readRows } from '../data/rows.ts';
import { lotOf } from '../data/sample.ts';
import type { Case } from './cases.ts';
import { LAYOUTS } from './layouts.ts';

interface Question {
  question: string;
  answer: number;
  derivation: string;
  answer_type: string;
  answer_from: string;
  scale: string;
}
interface Report {
  id: string;
  table: string[][];
  paragraphs: string[];
  questions: Question[];
}

const LOOK_UPS = [
  (row, year, value) => `${row} was ${value} in ${year}.`,
  (row, year, value) => `In ${year}, ${row.toLowerCase()} came to ${value}.`,
  (row, year, value) => `The company reported ${row.toLowerCase()} of ${value} for fiscal ${year}.`,
  (row, year, value) => `For ${year}, the filing puts ${row.toLowerCase()} at ${value}.`,
];
const MOVES = [
  (row, way, by, from, to) => `${row} ${way ? 'increased' : 'decreased'} by ${by} from ${from} to ${to}.`,
  (row, way, by, from, to) => `${row} ${way ? 'rose' : 'fell'} ${by} in ${to} compared with ${from}.`,
  (row, way, by, from, to) =>
    `In ${to}, ${row.toLowerCase()} was ${by} ${way ? 'higher' : 'lower'} than in ${from}.`,
];

const numberIn = (cell: string) =>
  /^[$€£]?\s*[\d,]+(?:\.\d+)?$/.test(cell.trim()) ? Number(cell.replace(/[^\d.]/g, '')) : Number.NaN;
const format = (value: number, decimals = 2) =>
  value.toLocaleString('en-US', { maximumFractionDigits: decimals });

/** Look-ups and changes, for tables with one year a column and one scale that people named and the text shows. */
function* madeClaims(
  { id, table, questions }: Report,
  source: string,
): Generator<[string, boolean, string, number]> {
  const years = table
    .slice(0, 4)
    .map((row) => row.map((cell, at) => (at && cell.match(/\b20\d\d\b/g)?.join()) || ''))
    .find((row) => row.filter(Boolean).length > 1);
  const columns = years?.flatMap((year, at) => (year ? [at] : [])) ?? [];
  const scales = [...new Set(questions.map(({ scale }) => scale))].filter((scale) =>
    /thousand|million/.test(scale),
  );
  const [scale] = scales;
  if (
    !years ||
    new Set(columns.map((at) => years[at])).size < columns.length ||
    years.some((year) => year.length > 4) ||
    scales.length !== 1
  )
    return;
  const isShown =
    scale === 'thousand' ? /in ?thousands|000\b(?<![\d,]000)/i : /in ?millions|[$£€] ?m(?:illion)?\b|USDm/i;
  // A column of counts has no currency, whatever scale the answers have.
  if (
    !isShown.test(source) ||
    table.slice(0, 4).some((row) => row.slice(1).some((cell) => /^number/i.test(cell)))
  )
    return;
  const sign = /[$£€]/.exec(table.flat().join(''))?.[0] ?? '';
  const money = (value: number, word = scale) => `${sign}${format(value)} ${word}`;
  const labels = table.map(([label]) => label.replace(/\(\d\)|\(note.*?\)|:$/gi, '').trim());
  const rows = table.flatMap((row, at) => {
    const values = columns.map((column) => numberIn(row[column]));
    const isUsable =
      /^[A-Za-z][^\d%]+$/.test(labels[at]) &&
      labels.filter((label) => label.toLowerCase() === labels[at].toLowerCase()).length === 1;
    const heading = table.slice(0, at).findLast(([, ...cells]) => !/\d/.test(cells.join('')))?.[0] ?? '';
    const isMoney =
      !/share|number|rate|ratio|margin|employee|price|percent|year|days|\bper\b|\(/i.test(labels[at]) &&
      !/^(?!.*except).*(?:\bshares?\b|\bnumber\b|\bEPS\b)/i.test(heading) &&
      columns.some((column) => row[column] !== years[column]);
    return isUsable && isMoney && values.every((value) => value > 0) && new Set(values).size === values.length
      ? [{ at, label: labels[at], values }]
      : [];
  });

  for (const [index, { at, label, values }] of rows.slice(0, 3).entries()) {
    const lot = lotOf(id + index);
    const [say, move] = [LOOK_UPS[lot % LOOK_UPS.length], MOVES[lot % MOVES.length]];
    const column = lot % columns.length;
    const [year, value, other] = [years[columns[column]], values[column], rows[(index + 1) % rows.length]];
    yield ['look-up', true, say(label, year, money(value)), at];
    if (value > 2000)
      yield [
        'look-up, rounded',
        true,
        say(
          label,
          year,
          `${sign}${(value / 1000).toFixed(1)} ${scale === 'thousand' ? 'million' : 'billion'}`,
        ),
        at,
      ];
    yield ['wrong column', false, say(label, year, money(values[(column + 1) % values.length])), at];
    if (other.values[column] !== value) yield ['wrong row', false, say(other.label, year, money(value)), at];
    yield [
      'wrong scale',
      false,
      say(
        label,
        year,
        lot % 2 && sign
          ? `${sign}${format(value)}`
          : money(value, scale === 'million' ? 'billion' : 'million'),
      ),
      at,
    ];
    yield ['wrong digits', false, say(label, year, money(Math.round(value * 1.17 + 2))), at];

    const [to, from] = [0, 1].sort((a, b) => Number(years[columns[b]]) - Number(years[columns[a]]));
    const [now, then, span] = [values[to], values[from], [years[columns[from]], years[columns[to]]]] as const;
    const [isUp, change] = [now > then, Math.abs(now - then)];
    const percent = (100 * change) / then;
    yield [
      'change',
      true,
      move(label, isUp, lot % 2 ? money(change) : `${percent.toFixed(1)}%`, ...span),
      at,
    ];
    yield [
      'both years',
      true,
      `${label} ${isUp ? 'grew' : 'declined'} from ${money(then)} in ${span[0]} to ${money(now)} in ${span[1]}, or by ${percent.toFixed(1)}%.`,
      at,
    ];
    yield [
      'wrong change',
      false,
      move(label, isUp, lot % 2 ? money(change * 1.3 + 3) : `${(percent * 1.3 + 3).toFixed(1)}%`, ...span),
      at,
    ];
    yield ['wrong direction', false, move(label, !isUp, `${percent.toFixed(1)}%`, ...span), at];
  }
}

/** People's questions about the table, with their answers, as statements. The rows that hold the terms are cited. */
function* askedClaims(
  { table, questions }: Report,
  source: string,
): Generator<[string, boolean, string, ...number[]]> {
  for (const { question, answer, derivation, answer_type, answer_from, scale } of questions) {
    const subject = /^(?:what|how much) (?:is|was|were|are) (the .*?)\s*\?/i.exec(question.trim())?.[1];
    const isScaleShown =
      !/thousand|illion/.test(scale) ||
      /thousands|illions|000\b(?<![\d,]000)|[$£€] ?m(?:illion)?\b|USDm/i.test(source);
    if (answer_type !== 'arithmetic' || answer_from === 'text' || !subject || !isScaleShown) continue;
    const terms = (derivation.match(/\d[\d,.]*/g) ?? []).map((term) => Number(term.replaceAll(',', '')));
    const rows = table.flatMap((row, at) =>
      row.slice(1).some((cell) => /\d/.test(cell) && terms.includes(Number(cell.replace(/[^\d.]/g, ''))))
        ? [at]
        : [],
    );
    const say = (value: number) =>
      `T${subject.slice(1)} was ${format(value)}${scale === 'percent' ? '%' : scale && ` ${scale}`}.`;
    if (!rows.length || !answer) continue;
    yield ["people's sums", true, say(answer), ...rows];
    yield ["people's sums, wrong", false, say(answer * 1.25 + Math.sign(answer)), ...rows];
  }
}

/** Half of the tables are for tuning, each in every layout. The other half is frozen, and takes the layouts in turn. */
export function tableCases(dir: string, isTuning: boolean): Case[] {
  const reports = readRows<Report>(join(dir, 'labelled', 'tables-tatqa.jsonl'));
  const laidOut = reports.flatMap((report, index) => {
    if ((index % 2 === 0) !== isTuning) return [];
    const layouts = isTuning ? LAYOUTS : [LAYOUTS[(index >> 1) % LAYOUTS.length]];
    return layouts.map((layout) => ({ report, ...layout(report.table) }));
  });
  return laidOut.flatMap(({ report, name, lines, rows }) => {
    // The set keeps no order between a table and its paragraphs, so the one that gives the scale goes just above.
    const paragraphs = report.paragraphs.toSorted(
      (a, b) => Number(/in (?:thousands|millions)/i.test(a)) - Number(/in (?:thousands|millions)/i.test(b)),
    );
    const source = `${paragraphs.join('\n\n')}\n\n${lines.join('\n')}\n`;
    return [...madeClaims(report, source), ...askedClaims(report, source)].map(
      ([kind, truth, claim, ...cited]) => ({
        kind,
        layout: name,
        truth,
        claim,
        source,
        quotes: cited.map((at) => rows[at]),
      }),
    );
  });
}
