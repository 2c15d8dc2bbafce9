import type { Exchange } from '../model/exchange.ts';
import { type Extraction, type Field, type FieldSpec, isSettled } from '../model/field.ts';
import { applySeverities, type Finding, finding, hasError } from '../model/finding.ts';
import type { Claim, ClaimStatus, Report } from '../model/report.ts';
import { readResponse } from '../stream/assemble.ts';
import { type VerifyOptions, verify } from '../verify/verify.ts';
import { type Answered, readFields } from './answer.ts';
import type { Checked, Plan } from './schema.ts';
import type { DateOrder } from './values.ts';

export interface CheckOptions extends Omit<VerifyOptions, 'judge'> {
  /** How the documents write 03/04/2026. Without it, such a date is `invalid`. */
  dates?: DateOrder;
}

/** One call, and the fields that it asked for. */
export interface Round {
  exchange: Exchange;
  report: Report;
  answers: Answered[];
}

/** Why there is no answer, or no second one. */
export interface Failure {
  message: string;
  next?: string;
}

export async function readRound(
  exchange: Exchange,
  specs: readonly FieldSpec[],
  options: CheckOptions,
): Promise<Round> {
  const report = await verify(exchange, { ...options, judge: undefined });
  const { message } = readResponse(exchange.response, {});
  // What comes before a refusal is not an answer.
  const usable = message.stop_reason === 'refusal' ? { ...report, answer: '' } : report;
  return { exchange, report, answers: readFields(usable, specs, options.dates) };
}

/** The fields of all rounds together. A later answer replaces an earlier one, unless it says nothing. */
export async function extractionOf(
  plan: Plan,
  rounds: readonly Round[],
  options: CheckOptions,
  failure?: Failure,
): Promise<Extraction> {
  const latest = new Map<string, Field>();
  const findings: Finding[] = failure
    ? [finding('extraction-failed', { message: failure.message, path: 'request', fix: failure.next })]
    : [];
  for (const { spec, field } of rounds.flatMap(({ answers }) => answers)) {
    const earlier = latest.get(spec.name);
    if (!earlier || field.status !== 'missing') latest.set(spec.name, field);
    if (earlier?.status === 'conflicting' && isSettled(field)) {
      const message = `${spec.name}: At first there was a conflict. ${earlier.reason}`;
      findings.push(finding('field-narrowed', { message, path: `fields.${spec.name}` }));
    }
  }
  const found = [...latest].filter(([, { status }]) => status === 'found');
  const checked = await plan.validate(Object.fromEntries(found.map(([name, { value }]) => [name, value])));
  const fields = plan.specs.map(({ name }): [string, Field] => [
    name,
    validated(latest.get(name), checked.get(name)),
  ]);

  const final = new Map(found.map(([name, field]) => [field, fields.find(([each]) => each === name)?.[1]]));
  const reports = rounds.map((round) => reportOf(round, (field) => final.get(field) ?? field, options));
  if (rounds.length) findings.push(...fields.flatMap(([name, field]) => fieldFindings(name, field)));
  findings.push(...carried(reports, fields));
  const all = applySeverities(findings, options);
  return {
    ok: !hasError(all),
    data: Object.fromEntries(
      fields.flatMap(([name, { status, value }]) => (status === 'found' ? [[name, value]] : [])),
    ),
    fields: Object.fromEntries(fields) as Extraction['fields'],
    findings: all,
    ...(reports.some(({ origin }) => origin?.offline) && { offline: true }),
    reports,
    exchanges: rounds.map(({ exchange }) => exchange),
  };
}

function validated(field: Field | undefined, checked: Checked | undefined): Field {
  if (!field)
    return { status: 'missing', value: null, raw: null, citations: [], reason: 'There is no answer.' };
  if (field.status !== 'found' || !checked) return field;
  if ('value' in checked) return { ...field, value: checked.value };
  const { raw, citations } = field;
  return {
    status: 'invalid',
    value: null,
    raw,
    citations,
    reason: `The schema refuses it: ${checked.problem}`,
  };
}

function fieldFindings(name: string, field: Field): Finding[] {
  if (field.status === 'found' || field.status === 'not-stated') return [];
  const quote = field.citations[0]?.passage?.text;
  const details = { message: `${name}: ${field.reason}`, path: `fields.${name}` };
  return [finding(`field-${field.status}`, { ...details, ...(quote && { found: quote }) })];
}

/** What the Reports say of the sources, of the citations that were kept, and of why a field is still missing. */
function carried(reports: readonly Report[], fields: [string, Field][]): Finding[] {
  const kept = new Set(fields.flatMap(([, { citations }]) => citations));
  const findings = reports.flatMap((report, index) =>
    report.findings.flatMap(({ citation, claim: _, ...each }) => {
      const cited = citation === undefined ? undefined : report.citations[citation];
      const isReplaced =
        index < reports.length - 1 && each.severity === 'error' && each.path.startsWith('response');
      return each.rule.startsWith('field-') || (cited ? !kept.has(cited) : isReplaced) ? [] : [each];
    }),
  );
  return [...new Map(findings.map((each) => [each.rule + each.message, each])).values()];
}

const CLAIMS: Record<Field['status'], ClaimStatus> = {
  found: 'consistent',
  'not-stated': 'abstention',
  uncited: 'uncited',
  conflicting: 'contradicted',
  missing: 'weak',
  unsupported: 'weak',
  invalid: 'weak',
};

/** Field lines are not prose, so their own checks stand in for those of claims, and a viewer agrees with the data. */
function reportOf(
  { report, answers }: Round,
  finalOf: (field: Field) => Field,
  options: CheckOptions,
): Report {
  const indexes = new Map(report.citations.map((each, index) => [each, index]));
  const claims = answers.flatMap(({ field: own, lines }) => {
    const field = finalOf(own);
    const isInferred = 'inferred' in field;
    const reason =
      'reason' in field ? field.reason : isInferred ? 'The value is inferred from its quote.' : undefined;
    return lines.map(
      ({ from, end, citations }): Claim => ({
        text: report.answer.slice(from, end),
        span: { start: from, end },
        status: isInferred ? 'unchecked' : CLAIMS[field.status],
        citations: citations.map((each) => indexes.get(each) ?? 0),
        reason,
      }),
    );
  });
  claims.sort((a, b) => a.span.start - b.span.start);
  const others = report.findings
    .filter(({ rule, claim }) => (claim === undefined ? rule !== 'no-citations' : rule.includes('sources')))
    .map(({ claim: _, ...each }) => each);
  const own = answers.flatMap(({ spec, field }) => fieldFindings(spec.name, finalOf(field)));
  const findings = [...others, ...applySeverities(own, options)];
  return { ...report, ok: !hasError(findings), claims, findings };
}
