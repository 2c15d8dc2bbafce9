import { shown } from '../../model/api.ts';
import { isAccepted } from '../../model/decision.ts';
import { coverage, traceability } from '../../model/measures.ts';
import { type CheckedCitation, type ClaimStatus, isInPlace, type Report } from '../../model/report.ts';
import { outcomeIn } from '../../model/summary.ts';
import { excerpt, plural } from '../../text/excerpt.ts';
import { basesOf, basisText, plainExcerpt } from '../basis.ts';
import { footnotes } from '../footnotes.ts';
import { claimTone } from '../parts.ts';
import { isFlagged } from '../review.ts';
import { en } from '../words/en.ts';
import { findingsToText } from './findings.ts';
import { harmless, type Paint, type Palette, pad, palette, type TerminalOptions, wrap } from './layout.ts';
import { paintOutcome } from './outcome.ts';

export const OFFLINE_BANNER = 'Offline: this answer is from passage search, not from Claude.';

/** The outcome, the problems, the answer with its markers, what decided each claim, the sources, and the counts. */
export function reportToText(
  report: Report,
  options: TerminalOptions & { answerShown?: boolean } = {},
): string {
  const { columns = 100 } = options;
  const colors = palette(options.color);
  const { numbers, notes } = footnotes(report.citations);
  const marker = (index: number): string =>
    markerOf(report.citations[index] as CheckedCitation, numbers[index] as number, colors);
  const section = (title: string, body: string): string => body && `${colors.bold(title)}\n${body}`;
  const outcome = paintOutcome(outcomeIn(report), colors);
  const entry = (note: CheckedCitation, index: number): string =>
    sourceEntry(note, index + 1, outcomeIn(report) === 'passed', colors, columns);
  const heading = [
    [outcome, ...(report.origin?.name ? [colors.bold(harmless(report.origin.name))] : [])].join('  '),
    report.question && colors.dim(wrap(harmless(excerpt(report.question, 200)), '', columns)),
    report.origin?.offline && colors.yellow(OFFLINE_BANNER),
  ];
  const findings = findingsToText(report.findings, options, ({ citation = -1 }) =>
    report.citations[citation] ? marker(citation) : undefined,
  );
  const answer = options.answerShown ? '' : markedAnswer(report, marker, colors).trim();
  const parts = [
    heading.filter(Boolean).join('\n'),
    section(report.findings.every((each) => each.severity === 'note') ? 'Notes' : 'Problems', findings),
    section(report.complete ? 'Answer' : 'Answer (incomplete)', answer && wrap(answer, '  ', columns)),
    section('Claims', basisLines(report, colors, columns)),
    section('Sources', notes.map(entry).join('\n')),
    `${outcome}  ${countsOf(report)}`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

/** "[1]" for a citation in its place. Any other carries its sign, so that colour is not needed. */
export function markerOf(citation: CheckedCitation, number: number, colors: Palette): string {
  const { paint, sign } = verdictOf(citation, colors);
  return paint(`[${number}${sign === '✓' ? '' : sign}]`);
}

/** Claims that were decided alike stand together, so that a model is named once. */
function basisLines(report: Report, { dim }: Palette, columns: number): string {
  const groups = new Map<string, string[]>();
  for (const each of basesOf(report, en)) {
    const heading = harmless(basisText(each, en));
    const lines = groups.get(heading) ?? [dim(wrap(heading, '  ', columns))];
    lines.push(wrap(harmless(plainExcerpt(each.claim.text, 90)), '    ', columns));
    lines.push(...each.working.map((sum) => wrap(harmless(sum), '      ', columns)));
    groups.set(heading, lines);
  }
  return [...groups.values()].flat().join('\n');
}

function countsOf(report: Report): string {
  const count = <T>(items: T[], test: (item: T) => boolean): number => items.filter(test).length;
  const some = (number: number, label: string): string => (number ? `, ${number} ${label}` : '');
  const claims = (status: ClaimStatus): string =>
    some(
      count(report.claims, (each) => each.status === status),
      status,
    );
  const problems = (['error', 'warning'] as const).map((severity) =>
    plural(
      count(report.findings, (each) => each.severity === severity),
      severity,
    ),
  );
  const [traced, covered] = [traceability(report), coverage(report)];
  const unchecked = count(report.citations, (each) => each.position === 'unchecked');
  const parts = [
    traced.total
      ? `${traced.passed}/${traced.total} citations in place${some(unchecked, 'unchecked')}`
      : 'no citations',
    covered.total &&
      `${covered.passed}/${covered.total} claims cited${claims('contradicted')}${claims('weak')}${claims('unchecked')}${some(count(report.claims, isAccepted), 'accepted')}`,
    problems.join(', '),
  ];
  return parts.filter(Boolean).join(' · ');
}

function verdictOf(
  citation: CheckedCitation,
  { green, yellow, red }: Palette,
): { sign: string; paint: Paint } {
  if (isInPlace(citation)) return { sign: '✓', paint: green };
  return citation.position === 'unchecked' ? { sign: '?', paint: yellow } : { sign: '✗', paint: red };
}

function markedAnswer(
  { answer, citations, claims }: Report,
  marker: (index: number) => string,
  colors: Palette,
): string {
  const inserts = new Map<number, Set<string>>();
  const insert = (start: number, end: number, text: string): void => {
    const at = start + answer.slice(start, end).trimEnd().length;
    inserts.set(at, (inserts.get(at) ?? new Set<string>()).add(text));
  };
  for (const [index, { span }] of citations.entries()) insert(span.start, span.end, marker(index));
  const paints = { good: colors.green, error: colors.red, warning: colors.yellow, unchecked: colors.yellow };
  for (const claim of claims.filter(isFlagged)) {
    const { span, status, decision } = claim;
    const flag = decision ? `${status}, ${en.action[decision.action].toLowerCase()}` : status;
    insert(span.start, span.end, ` ${paints[claimTone(claim)](`‹${flag}›`)}`);
  }
  let text = '';
  let done = 0;
  for (const [at, marks] of [...inserts].sort((a, b) => a[0] - b[0])) {
    text += harmless(answer.slice(done, at)) + [...marks].join('');
    done = at;
  }
  return text + harmless(answer.slice(done));
}

/** A quote in its place shows nothing about the claim, so it gets a tick only in an answer that passed. */
function sourceEntry(
  citation: CheckedCitation,
  number: number,
  passed: boolean,
  colors: Palette,
  columns: number,
): string {
  const { position, passage, raw } = citation;
  const { sign, paint } = verdictOf(citation, colors);
  const lead = `  ${paint(pad(`[${number}]`, 5))}`;
  const place = passage
    ? `${colors.bold(harmless(excerpt(passage.title, 80)))}, ${harmless(excerpt(passage.place, 200))}`
    : harmless(excerpt(shown(raw.document_title ?? raw.title ?? raw.type), 80));
  const quote = excerpt(passage?.text ?? shown(raw.cited_text ?? ''), 320);
  const lines = [
    wrap(`${paint(`${sign === '✓' && !passed ? '•' : sign} ${position}`)}  ${place}`, lead, columns),
  ];
  if (quote) lines.push(wrap(`“${harmless(quote)}”`, ' '.repeat(9), columns));
  return lines.join('\n');
}
