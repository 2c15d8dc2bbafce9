import { CitetrailError } from '../model/error.ts';
import { finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import type { Unreadable } from '../traffic/item.ts';

/** Unreadable input gets a failed Report, so that no later merge or count can lose it. */
export function unreadableReport({ name, problem, onDisk }: Unreadable): Report {
  const details = { message: problem.message, path: onDisk ? 'file' : 'input', fix: problem.next };
  return {
    formatVersion: 1,
    ok: false,
    outcome: 'failed',
    complete: false,
    origin: { name },
    answer: '',
    sources: [],
    citations: [],
    claims: [],
    findings: [finding('unreadable-input', details)],
  };
}

export const isUnreadable = ({ findings }: Report): boolean => findings[0]?.rule === 'unreadable-input';

/** Every shard reports a file that it could not open, because the others may have opened it. */
export const isFromEveryShard = (report: Report): boolean =>
  isUnreadable(report) && report.findings[0]?.path === 'file';

export function errorIn({ origin, findings: [first] }: Report): CitetrailError {
  return new CitetrailError('unreadable-input', `${origin?.name}: ${first?.message}`, {
    next: first?.fix ?? '',
  });
}
