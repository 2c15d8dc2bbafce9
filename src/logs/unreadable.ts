import { CitetrailError } from '../model/error.ts';
import { type Finding, finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { plural } from '../text/excerpt.ts';
import type { Skipped, SkipReason, Unreadable } from '../traffic/calls/item.ts';

/** Unreadable input gets a failed Report, so that no later merge or count can lose it. */
export function unreadableReport({ name, ids, problem, onDisk }: Unreadable): Report {
  const details = { message: problem.message, path: onDisk ? 'file' : 'input', fix: problem.next };
  return emptyReport({ name, ids }, finding('unreadable-input', details));
}

/** For a caller that waits for an answer to each line. */
export function skippedReport(skipped: Skipped): Report {
  const message = `Skipped ${SKIPPED[skipped.skipped](1)}.`;
  return emptyReport(skipped, finding('input-skipped', { message, path: 'input' }));
}

function emptyReport({ name, ids }: Pick<Skipped, 'name' | 'ids'>, reason: Finding): Report {
  const ok = reason.severity !== 'error';
  return {
    formatVersion: 1,
    ok,
    outcome: ok ? 'review' : 'failed',
    complete: false,
    origin: { name },
    ids,
    answer: '',
    sources: [],
    citations: [],
    claims: [],
    findings: [reason],
  };
}

export const SKIPPED: Record<SkipReason, (count: number) => string> = {
  'nothing-citable': (count) => `${plural(count, 'call')} with nothing citable`,
  'not-a-model-call': (count) => `${plural(count, 'request')} that did not call a model`,
  retried: (count) => `${plural(count, 'failed call')} that a retry made good`,
  'not-traffic': (count) => `${count} other ${count > 1 ? 'files or records' : 'file or record'}`,
};

export const isSkipped = ({ findings }: Report): boolean => findings[0]?.rule === 'input-skipped';

export const isUnreadable = ({ findings }: Report): boolean => findings[0]?.rule === 'unreadable-input';

/** Every shard reports a file that it could not open, because the others may have opened it. */
export const isFromEveryShard = (report: Report): boolean =>
  isUnreadable(report) && report.findings[0]?.path === 'file';

export function errorIn({ origin, findings: [first] }: Report): CitetrailError {
  return new CitetrailError('unreadable-input', `${origin?.name}: ${first?.message}`, {
    next: first?.fix ?? '',
  });
}
