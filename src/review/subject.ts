import type { Subject } from '../model/decision.ts';
import type { Exchange } from '../model/exchange.ts';
import type { Finding } from '../model/finding.ts';
import { type CheckedCitation, type Claim, isInPlace, type Report } from '../model/report.ts';

export interface CheckedAnswer {
  exchange: Exchange;
  report: Report;
}

/** The same words from a PDF and from a text file differ in their line ends. */
const withoutLayout = (text: string): string =>
  text
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(/(?<=[\u2e80-\u9fff\uff00-\uffef]) (?=[\u2e80-\u9fff\uff00-\uffef])/g, '')
    .trim();

export function quotesOf(citations: readonly CheckedCitation[]): string[] {
  return citations.map(({ raw, passage }) => withoutLayout(String(raw.cited_text ?? passage?.text ?? '')));
}

export function citationsOf({ citations }: Pick<Report, 'citations'>, claim: Claim): CheckedCitation[] {
  return claim.citations.flatMap((index) => citations[index] ?? []);
}

/** `scope` is a gate case's id. Without one, the question stands for the answer, since a log's line numbers change. */
export function claimSubject(
  report: Pick<Report, 'citations'> & Partial<Report>,
  claim: Claim,
  scope?: string,
): Subject {
  const quotes = quotesOf(citationsOf(report, claim));
  const subject: Subject = { kind: 'claim', scope: scope ?? report.question ?? '', text: claim.text, quotes };
  if (scope !== undefined || quotes.length) return subject;
  // A question such as "Summarise this" is asked of many documents. With no quote, their hashes tell them apart.
  return { ...subject, within: report.sources?.map(({ sha256 }) => sha256?.slice(0, 12)).join(' ') };
}

/** Equal for two subjects when a decision on one holds for the other. */
export function keyOf({ kind, scope, field = '', within = '', text, quotes }: Subject): string {
  const words = [within, text].map(withoutLayout);
  const evidence = [...new Set(quotes.map(withoutLayout))].sort();
  return JSON.stringify([kind, scope, withoutIndexes(field), ...words, evidence]);
}

export const withoutIndexes = (field: string): string => field.replace(/\[\d+\]/g, '[]');

/** An error or a warning on a claim, which one that passes can have too, as when another source disagrees. */
export function concernOf(
  { claims, findings }: Pick<Report, 'claims' | 'findings'>,
  claim: Claim,
): Finding | undefined {
  return findings.find(
    ({ rule, severity, accepted, claim: index = -1 }) =>
      claims[index] === claim && rule !== 'claim-rejected' && (severity !== 'note' || accepted),
  );
}

/** Nobody can vouch for a quote that is not where its citation says. */
export function canAccept(citations: readonly Pick<CheckedCitation, 'position'>[]): boolean {
  return citations.every((each) => isInPlace(each) || each.position === 'unchecked');
}
