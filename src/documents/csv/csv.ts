import { parse } from 'csv-parse/sync';
import type { Document } from '../../model/document.ts';
import { CitetrailError, messageOf } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { CELL_COST, type NoteList, ROW_COST, startConversion, textBudget } from '../conversion/conversion.ts';
import { piecesAsBlocks } from '../conversion/pieces.ts';
import type { ConvertOptions } from '../options.ts';
import type { SheetRow } from '../sheet/rows.ts';
import { sheetPieces } from '../sheet/sheet.ts';
import { decodeDocument } from '../text.ts';

/** On a tie the first wins: commas are common inside values, above all as decimal marks. */
const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE = 32_768;
/** With a decimal comma, or commas between its thousands. */
const ONE_NUMBER =
  /^[-+(\p{Sc} ]*(?:(?:\d+|\d{1,3}(?:[.\s]\d{3})+),\d+|\d{1,3}(?:,\d{3})+(?:\.\d+)?)[)%\p{Sc}\s]*$/u;

/** Values are sent as they are written, so no date or number has to be guessed at. */
export function convert(bytes: Uint8Array, options: ConvertOptions): Document {
  const whole = decodeDocument(bytes, options);
  // Excel reads and hides this first line.
  const [declaration = '', declared] = /^"?sep=(.)"?(?:\r\n?|\n)/i.exec(whole) ?? [];
  const text = whole.slice(declaration.length);
  const conversion = startConversion(options.limits);
  const spend = textBudget(options.limits);
  spend(text.length);
  const rows: SheetRow[] = [];
  let [number, width] = [0, 0];
  eachRecord(text, declared ?? separatorOf(text, conversion.notes), (record) => {
    spend(ROW_COST + record.length * CELL_COST);
    const cells = record.map((cell) => cell.trim());
    width = Math.max(width, cells.length);
    const afterGap = rows.at(-1)?.number !== number++;
    if (cells.some(Boolean)) rows.push({ number, cells, afterGap });
  });
  const columns = Array.from({ length: width }, (_, at) => at + 1);
  return piecesAsBlocks(
    sheetPieces(undefined, { rows, columns }, conversion),
    conversion.notes.all(),
    options,
  );
}

function eachRecord(text: string, delimiter: string, visit: (record: string[]) => void): void {
  // csv-parse makes an Error for each row that is not as wide as the first: under a title, for every row.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    parse(text, {
      on_record: (record: string[]) => void visit(record),
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      trim: delimiter !== '\t',
    });
  } catch (cause) {
    if (cause instanceof CitetrailError) throw cause;
    const row = Number(Object(cause).records) + 1;
    const unclosed = Object(cause).code === 'CSV_QUOTE_NOT_CLOSED';
    throw new CitetrailError(
      'invalid-csv',
      unclosed
        ? phrase('documents.csv.unclosed-quote', { row })
        : phrase('documents.csv.invalid', { reason: messageOf(cause) }),
      {
        next: phrase('documents.csv.invalid.next'),
        cause,
      },
    );
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The one that gives the most lines the same number of cells. */
function separatorOf(text: string, notes: NoteList): string {
  const lines = text
    .slice(0, SAMPLE)
    .replace(/"[^"]*"/g, '')
    .split(/[\r\n]+/)
    .filter((line) => line.trim());
  const scores = SEPARATORS.map((separator) => {
    const counts = new Map<number, number>();
    for (const line of lines) {
      const cells = line.split(separator).length;
      if (cells > 1) counts.set(cells, (counts.get(cells) ?? 0) + 1);
    }
    return Math.max(0, ...counts.values());
  });
  const best = SEPARATORS[scores.indexOf(Math.max(...scores))] as string;
  if (best !== ',' || !lines.every((line) => !line.includes(',') || ONE_NUMBER.test(line.trim())))
    return best;
  notes.add(phrase('documents.note.one-column'));
  return ';';
}
