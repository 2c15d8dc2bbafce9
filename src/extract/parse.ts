import { CitetrailError, wordingOf } from '../model/error.ts';
import type { Exchange } from '../model/exchange.ts';
import { type Extraction, type Field, type FieldSpec, itemsOf } from '../model/field.ts';
import { type Finding, finding } from '../model/finding.ts';
import { asPhrase, because, type Phrase, phrase } from '../model/messages/phrase.ts';
import type { Report } from '../model/report.ts';
import { type VerifyOptions, verifyWith } from '../verify/verify.ts';
import type { DateOrder } from './answer/typed-value.ts';
import { concludeFields, findingsOn } from './check/findings.ts';
import { type FieldsSoFar, fieldPolicy } from './check/policy.ts';
import type { FieldPlan } from './schema/plan.ts';

export interface CheckOptions extends VerifyOptions {
  /** How the documents write 03/04/2026. Without it, such a date is `invalid`. */
  dates?: DateOrder;
}

/** One call, and the fields as they stand after it. */
export interface Round extends FieldsSoFar {
  exchange: Exchange;
  report: Report;
}

/** Why there is no answer, or no second one. */
export interface CallFailure {
  message: Phrase;
  next?: Phrase;
}

export const failureFrom = (error: unknown): CallFailure => ({
  message: asPhrase(wordingOf(error)),
  next: error instanceof CitetrailError ? error.nextPhrase : undefined,
});

/** Checks one answer. A second one was asked only for some `specs`, and builds on the round before. */
export async function readRound(
  exchange: Exchange,
  plan: FieldPlan,
  options: CheckOptions,
  again?: { specs: readonly FieldSpec[]; before: Round },
): Promise<Round> {
  const { fields, items } = again?.before ?? {};
  const answered: FieldsSoFar = { fields: new Map(fields), items: new Map(items), narrowed: [] };
  const policy = fieldPolicy(plan, again?.specs ?? plan.specs, answered, options.dates);
  const report = await verifyWith(policy, exchange, options);
  const { rulings } = report;
  return { ...answered, exchange: rulings ? { ...exchange, rulings } : exchange, report };
}

const NO_ANSWER: Field = {
  status: 'missing',
  value: null,
  raw: null,
  citations: [],
  ...because(phrase('extract.no-answer')),
};

/** The fields of all rounds together. */
export function extractionOf(
  plan: FieldPlan,
  rounds: readonly Round[],
  options: CheckOptions,
  failure?: CallFailure,
): Extraction {
  const last = rounds.at(-1);
  const fields = plan.specs.map(({ name }): [string, Field] => [name, last?.fields.get(name) ?? NO_ANSWER]);
  const items = last ? fields.flatMap(([name, field]) => itemsOf(name, field)) : [];
  const reports = rounds.map(({ report }) => report);
  const findings = [
    ...(failure
      ? [finding('extraction-failed', { message: failure.message, path: 'request', fix: failure.next })]
      : []),
    ...(last?.narrowed ?? []),
    ...items.flatMap(findingsOn),
    ...lastingFindings(reports, fields),
  ];
  const { ok, outcome, findings: all } = concludeFields(items, findings, options);
  return {
    ok,
    outcome,
    data: Object.fromEntries(
      fields.flatMap(([name, { status, value }]) =>
        status === 'found' || status === 'partial' ? [[name, value]] : [],
      ),
    ),
    fields: Object.fromEntries(fields) as Extraction['fields'],
    findings: all,
    ...(reports.some(({ origin }) => origin?.offline) && { offline: true }),
    reports,
    exchanges: rounds.map(({ exchange }) => exchange),
  };
}

/**
 * The Reports' findings that still matter after the last answer. Those on a citation or an answer that was replaced
 * go, and so do those on fields, which are made afresh from the final values.
 */
function lastingFindings(reports: readonly Report[], fields: [string, Field][]): Finding[] {
  const kept = new Set(fields.flatMap(([, { citations }]) => citations));
  const findings = reports.flatMap((report, index) =>
    report.findings.flatMap(({ citation, claim: _, ...each }) => {
      const cited = citation === undefined ? undefined : report.citations[citation];
      const isReplaced =
        index < reports.length - 1 && each.severity === 'error' && each.path.startsWith('response');
      const isOwn = each.rule.startsWith('field-') || each.rule === 'needs-review';
      return isOwn || (cited ? !kept.has(cited) : isReplaced) ? [] : [each];
    }),
  );
  return [...new Map(findings.map((each) => [each.rule + each.message, each])).values()];
}
