import { decidedValue, type Field, type FieldItem, isAboutUnseenText, isSettled } from '../../model/field.ts';
import type { Finding } from '../../model/finding.ts';
import { decidedOf, lapseFinding } from '../../review/apply.ts';
import type { Ledger } from '../../review/ledger.ts';
import { assembleValue } from '../assemble.ts';
import { concludeFields } from '../check/findings.ts';
import type { SavedRow } from './format.ts';
import type { SavedRun } from './open.ts';
import { valuesOf } from './subjects.ts';

/** The row with each decision beside its value. `data`, `ok` and `outcome` follow them, and no status changes. */
export function rowWithDecisions(
  row: SavedRow,
  { specs, strict }: Pick<SavedRun, 'specs' | 'strict'>,
  ledger: Ledger,
): SavedRow {
  if (ledger.isEmpty) return row;
  const values = valuesOf(row);
  const lapsed = ledger
    .lapsed(
      row.document,
      values.map(({ subject }) => subject),
    )
    .map(lapseFinding);
  const items = values.map(({ subject, item }): FieldItem => {
    const decision = ledger.inForce(subject, item.citations);
    // A value that could not be read in its type leaves nothing to accept.
    const isVoid = decision?.action === 'accept' && !isSettled(item) && item.proposed === undefined;
    return decision && !isVoid ? { ...item, decision: decidedOf(decision) } : item;
  });
  if (!lapsed.length && !items.some(({ decision }) => decision)) return row;

  const [fields, data]: [Record<string, Field>, Record<string, unknown>] = [{ ...row.fields }, {}];
  for (const spec of specs) {
    const { name } = spec;
    const [field, own] = [fields[name] as Field, items.filter(({ steps }) => steps[0] === name)];
    // The schema's transforms are not saved with a run. So a field that no decision changed keeps its transformed
    // value.
    const isChanged = own.some(
      (item) => item.decision && !(item.decision.action === 'accept' && isSettled(item)),
    );
    const value = isChanged ? assembleValue(spec, own, decidedValue).value : (field.value ?? undefined);
    if (value !== undefined) data[name] = value;
    fields[name] = field.items ? { ...field, items: own } : { ...field, decision: own[0]?.decision };
  }
  const findings = [...waiveDecided(row.findings, items), ...lapsed];
  return { ...row, fields, data, ...concludeFields(items.map(decidedStatus), findings, { strict }) };
}

/** The status that counts towards the outcome. A correction has its own, and any other decision settles the value. */
function decidedStatus({ status, decision }: FieldItem): Pick<FieldItem, 'status'> {
  if (!decision) return { status };
  if (decision.correction) return { status: decision.correction.status as FieldItem['status'] };
  return { status: decision.action === 'accept' && status !== 'not-stated' ? 'found' : 'not-stated' };
}

/** A finding becomes a note once every value that it is about has been decided. */
function waiveDecided(findings: Finding[], items: FieldItem[]): Finding[] {
  const isDecided = new Map<string, boolean>();
  for (const { path, steps, citations, decision } of items)
    for (const place of [`fields.${path}`, `fields.${steps[0]}`, ...citations.map((each) => each.path)])
      isDecided.set(place, decision !== undefined && isDecided.get(place) !== false);
  const isUnstatedDecided = items.every(({ status, decision }) => decision || status !== 'not-stated');
  const isWaived = (each: Finding) =>
    isAboutUnseenText(each) ? isUnstatedDecided : isDecided.get(each.path);
  return findings
    .filter(({ rule }) => rule !== 'needs-review')
    .map((each) => (isWaived(each) ? { ...each, accepted: true } : each));
}
