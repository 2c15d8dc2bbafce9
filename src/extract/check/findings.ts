import type { FieldItem } from '../../model/field.ts';
import { type Finding, finding, type SeverityOptions } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { conclude } from '../../model/outcome.ts';
import type { Claim, Report } from '../../model/report.ts';
import { excerpt } from '../../text/excerpt.ts';
import { reasonOf } from '../reason.ts';

export function findingsOn(item: FieldItem): Finding[] {
  const { status, path, citations, suggestion } = item;
  const details = {
    message: phrase('common.located', { name: path, problem: reasonOf(item) }),
    path: `fields.${path}`,
  };
  if (suggestion) return [finding('field-overlooked', { ...details, found: excerpt(suggestion.text, 300) })];
  if (status === 'found' || status === 'not-stated' || status === 'partial') return [];
  const quote = citations[0]?.passage?.text;
  return [finding(`field-${status}`, { ...details, ...(quote && { found: quote }) })];
}

/** The outcome of some values, by the rule for the claims of a Report. */
export function concludeFields(
  values: Pick<FieldItem, 'status'>[],
  findings: Finding[],
  options: SeverityOptions,
): Pick<Report, 'ok' | 'outcome' | 'findings'> {
  const claims = values.map(
    ({ status }): Claim => ({
      text: '',
      span: { start: 0, end: 0 },
      citations: [],
      status: status === 'found' ? 'supported' : status === 'not-stated' ? 'abstention' : 'weak',
    }),
  );
  return conclude({ complete: true, citations: [], claims, findings }, options);
}
