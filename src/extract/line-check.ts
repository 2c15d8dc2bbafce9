import { isAbstention } from '../claims/abstention.ts';
import { type Evidence, evidenceOf } from '../claims/support.ts';
import type { FieldSpec } from '../model/field.ts';
import { type CheckedCitation, isInPlace } from '../model/report.ts';
import { excerpt } from '../text/excerpt.ts';
import type { Fault } from './quote/fault.ts';
import { holding } from './quote/holding.ts';
import { cellsOf } from './records.ts';
import { bare, type DateOrder, readValue } from './values.ts';

/** What one line comes to. In a list, a line can hold several values. */
export type Outcome =
  | { status: 'found'; values: unknown[]; inferred: boolean }
  | { status: 'not-stated' }
  | { status: Fault['status']; reason: string };

/** Several pages of text. Past it, a line is a model that ran away, and reading it could take minutes. */
const LONGEST_VALUE = 20_000;

const NOT_STATED =
  /^[(（[]?(?:(?:not|none) (?:explicitly )?(?:stated|specified|mentioned|found|given|provided|listed)\b|(?:n\/a|not available|not applicable|unknown|unspecified|null|未知|不详|不适用)[)）\]]?$|(?:文[档件]中?|合同中?)?(?:未|没有)(?:明确)?(?:提及|提到|说明|约定|规定|载明|注明|写明|列明|找到|提供|给出)(?!\p{L}))/iu;

/** Cited words such as "fees not specified here are waived" are a value, however much they sound like a refusal. */
function saysNotStated(raw: string, { choices }: FieldSpec, isCited: boolean): boolean {
  const text = bare(raw).replace(/^not[_-]/i, 'not ');
  if (isCited && choices?.some((choice) => `${choice}`.toLowerCase() === text.toLowerCase())) return false;
  return NOT_STATED.test(text) || (!isCited && !/\d/.test(text) && isAbstention(text));
}

const fault = (raw: string, { status, problem }: Fault): Outcome => ({
  status,
  reason: `"${excerpt(raw, 80)}" ${problem}`,
});

interface LineOptions {
  order?: DateOrder;
  mayBeSeveral?: boolean;
  /** Quotes that have been read, since many lines may cite one table. */
  known: Map<string, Evidence>;
}

export function checkLine(
  raw: string,
  spec: FieldSpec,
  citations: readonly CheckedCitation[],
  { order, mayBeSeveral, known }: LineOptions,
): Outcome {
  if (raw.length > LONGEST_VALUE)
    return fault(raw, { status: 'invalid', problem: `is over the limit of ${LONGEST_VALUE} characters.` });
  if (saysNotStated(raw, spec, citations.length > 0)) return { status: 'not-stated' };
  if (!citations[0]) return fault(raw, { status: 'uncited', problem: 'has no citation.' });
  const quotes = citations.flatMap((each) => (isInPlace(each) && each.passage ? [each.passage.text] : []));
  if (!quotes.length) {
    const problem = `has a citation that fails: its quote is ${citations[0].position}.`;
    return fault(raw, { status: 'unsupported', problem });
  }
  const fresh = evidenceOf(quotes);
  const quote = known.get(fresh.text) ?? fresh;
  known.set(quote.text, quote);
  if (spec.columns) return checkRecord(raw, spec.columns, quote, order);
  const whole = checkValue(raw, spec, quote, order);
  if (!mayBeSeveral || spec.type === 'summary') return whole;
  // A comma may be part of a value, as in "Acme, Inc.", so it divides only what fails as a whole.
  const separators = whole.status === 'found' ? [/[;；|、]/] : [/[;；|、]/, /[;；|、，]|,\s(?:and )?/];
  for (const separator of separators) {
    const items = raw.split(separator).filter((item) => item.trim());
    const outcome =
      items.length > 1 && merged(items.map((item) => checkValue(item.trim(), spec, quote, order)));
    if (outcome && outcome.status === 'found') return outcome;
  }
  return whole;
}

/** The first that failed, or else all their values. */
export function merged(outcomes: readonly Outcome[]): Outcome {
  const found = outcomes.filter((each) => each.status === 'found');
  const failed = outcomes.find((each) => 'reason' in each);
  if (failed || !found.length) return failed ?? { status: 'not-stated' };
  return {
    status: 'found',
    values: found.flatMap(({ values }) => values),
    inferred: found.some((each) => each.inferred),
  };
}

function checkValue(raw: string, spec: FieldSpec, quote: Evidence, order?: DateOrder): Outcome {
  const reading = readValue(raw, spec, order);
  if ('problem' in reading) return fault(raw, { status: 'invalid', problem: reading.problem });
  const held = holding(reading, spec, quote, order);
  return 'problem' in held ? fault(raw, held) : { status: 'found', values: [reading.value], ...held };
}

function checkRecord(raw: string, columns: FieldSpec[], quote: Evidence, order?: DateOrder): Outcome {
  const invalid = (problem: string): Outcome => fault(raw, { status: 'invalid', problem });
  const cells = cellsOf(raw, columns);
  if (!cells) return invalid(`is not one record of ${columns.map(({ name }) => name).join(', ')}.`);
  const record: Record<string, unknown> = {};
  let inferred = false;
  for (const column of columns) {
    const { name, whenAbsent } = column;
    const cell = cells.get(column) ?? '';
    if (/^[-—–…]?$/.test(cell) || saysNotStated(cell, column, true)) {
      if (!whenAbsent) return invalid(`has no ${name}.`);
      if (whenAbsent === 'null') record[name] = null;
      continue;
    }
    const outcome = checkValue(cell, column, quote, order);
    if ('reason' in outcome) return { ...outcome, reason: `Its ${name} ${outcome.reason}` };
    if (outcome.status !== 'found') continue;
    record[name] = outcome.values[0];
    inferred ||= outcome.inferred;
  }
  if (Object.values(record).every((value) => value === null)) return { status: 'not-stated' };
  return { status: 'found', values: [record], inferred };
}
