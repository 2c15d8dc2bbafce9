import type { Evidence } from '../claims/support.ts';
import { quantities } from '../figures/quantities.ts';
import { sameValue } from '../figures/values.ts';
import type { Field, FieldSpec } from '../model/field.ts';
import type { CheckedCitation, Report } from '../model/report.ts';
import { excerpt } from '../text/excerpt.ts';
import { checkLine, merged, type Outcome } from './line-check.ts';
import { type Line, readLines } from './lines.ts';
import { keyOf } from './names.ts';
import type { DateOrder } from './values.ts';

interface CitedLine extends Line {
  citations: CheckedCitation[];
}

/** A field as one answer gives it, before the user's schema has its say. */
export interface Answered {
  spec: FieldSpec;
  field: Field;
  lines: CitedLine[];
}

/** A citation is the same one wherever its block was split. */
const identityOf = ({ raw }: CheckedCitation): string => JSON.stringify(raw);
const distinct = (citations: CheckedCitation[]): CheckedCitation[] =>
  [...new Map(citations.toReversed().map((each) => [identityOf(each), each])).values()].reverse();

export function readFields(report: Report, specs: readonly FieldSpec[], order?: DateOrder): Answered[] {
  const { answer, complete } = report;
  const lines = withCitations(readLines(answer, specs), report.citations);
  const last = lines.at(-1);
  // An unfinished answer may have stopped inside its last value, or before the next item of its last list.
  const isCut = !complete && last && (last.spec.list || !answer.includes('\n', last.end));
  const owners = new Map<string, FieldSpec | 'several'>();
  for (const { spec, citations } of lines)
    for (const id of citations.map(identityOf))
      owners.set(id, (owners.get(id) ?? spec) === spec ? spec : 'several');
  const known = new Map<string, Evidence>();

  return specs.map((spec) => {
    const own = lines.filter((line) => line.spec === spec);
    const settings = { order, known, mayBeSeveral: spec.list && own.length === 1 };
    const outcomes = own.map((line) => {
      const holds = (citations: CheckedCitation[]): Outcome => checkLine(line.raw, spec, citations, settings);
      // A block that spans lines brings the citations of other fields. Those that this one can do without go.
      const { citations } = line;
      const kept = citations.filter(
        (each) =>
          citations.length === 1 ||
          owners.get(identityOf(each)) !== 'several' ||
          holds([each]).status === 'found',
      );
      const outcome = holds(citations);
      if (kept.length < citations.length && outcome.status === 'found' && holds(kept).status === 'found')
        line.citations = kept;
      return outcome;
    });
    const raw = own.length ? own.map((line) => line.raw).join('\n') : null;
    const citations = distinct(own.flatMap((line) => line.citations));
    const outcome: Outcome =
      isCut && last.spec === spec
        ? { status: 'missing', reason: 'The answer was cut off inside it.' }
        : settle(spec, own, outcomes, complete);
    if (outcome.status !== 'found') {
      const { status, ...why } = outcome;
      return { spec, lines: own, field: { status, value: null, raw, citations, ...why } };
    }
    const value = spec.list ? outcome.values : outcome.values[0];
    const inferred = outcome.inferred && { inferred: true as const };
    return { spec, lines: own, field: { status: 'found', value, raw, citations, ...inferred } };
  });
}

/** A line has the citations of the blocks that cover part of its value, and not of those that only come near. */
function withCitations(lines: Line[], all: readonly CheckedCitation[]): CitedLine[] {
  let first = 0;
  return lines.map((line) => {
    while ((all[first]?.span.end ?? Infinity) < line.start) first++;
    const citations: CheckedCitation[] = [];
    for (let at = first; (all[at]?.span.start ?? Infinity) <= line.end; at++) {
      const { start, end } = (all[at] as CheckedCitation).span;
      if (start === end || (start < line.end && end > line.start)) citations.push(all[at] as CheckedCitation);
    }
    return { ...line, citations: distinct(citations) };
  });
}

function settle(spec: FieldSpec, lines: Line[], outcomes: Outcome[], complete: boolean): Outcome {
  if (!lines.length)
    return {
      status: 'missing',
      reason: `The answer ${complete ? 'has no line for it' : 'stopped before it'}.`,
    };
  if (spec.list) return merged(outcomes);
  const said = outcomes.map((outcome, index) =>
    outcome.status === 'not-stated' ? undefined : { outcome, raw: lines[index]?.raw ?? '' },
  );
  const [first] = said;
  if (said.every((each) => (each && first ? agree(first, each) : each === first)))
    return outcomes.find(({ status }) => status === 'found') ?? merged(outcomes);
  const values = [...new Set(lines.map(({ raw }) => `"${excerpt(raw, 60)}"`))].slice(0, 5);
  return { status: 'conflicting', reason: `The answer gives ${values.join(' and ')}.` };
}

/** One value, however it is spelled: "$900" and "900 dollars". */
function agree(...pair: { outcome: Outcome; raw: string }[]): boolean {
  const [a, b] = pair.map(({ outcome, raw }) => {
    const [quantity, other] = quantities(raw);
    const rest = keyOf(raw.slice(0, quantity?.start) + raw.slice(quantity?.end ?? raw.length));
    const typed = outcome.status === 'found' && typeof outcome.values[0] !== 'string';
    return {
      quantity: other ? undefined : quantity,
      rest,
      raw,
      typed: typed && JSON.stringify(outcome.values),
    };
  });
  if (!a || !b) return false;
  if (a.raw.toLowerCase() === b.raw.toLowerCase()) return true;
  if (a.typed && b.typed && a.typed !== b.typed) return false;
  if (!a.quantity || !b.quantity)
    return a.typed && b.typed ? true : !/\d/.test(a.raw) && keyOf(a.raw) === keyOf(b.raw);
  const isSame = sameValue(a.quantity, b.quantity) && sameValue(b.quantity, a.quantity);
  return isSame && (a.rest === b.rest || !a.rest || !b.rest || Boolean(a.typed && b.typed));
}
