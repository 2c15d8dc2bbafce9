import { storedPhrase } from '../model/caveats.ts';
import { CitetrailError } from '../model/error.ts';
import { type Finding, finding } from '../model/finding.ts';
import { type Phrase, phrase } from '../model/messages/phrase.ts';
import type { Report } from '../model/report.ts';
import type { Skipped, SkipReason, UnreadableItem } from '../traffic/calls/item.ts';

/** Unreadable input gets a failed Report, so that no later merge or count can lose it. */
export function unreadableReport({ name, ids, problem, onDisk }: UnreadableItem): Report {
  const details = { message: problem.message, path: onDisk ? 'file' : 'input', fix: problem.next };
  return emptyReport({ name, ids }, finding('unreadable-input', details));
}

/** A program that writes lines to stdin waits for a Report on each, even on one that is skipped. */
export function skippedReport(skipped: Skipped): Report {
  const message = skippedNote([[skipped.skipped, 1]]);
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

export function skippedNote(counts: [SkipReason, number][]): Phrase {
  return phrase('logs.skipped', {
    all: counts.map(([reason, count]) => phrase(`logs.skipped.${reason}`, { count })),
  });
}

export const isSkipped = ({ findings }: Report): boolean => findings[0]?.rule === 'input-skipped';

export const isUnreadable = ({ findings }: Report): boolean => findings[0]?.rule === 'unreadable-input';

/** Every shard reports a file that it could not open, because the others may have opened it. */
export const isFromEveryShard = (report: Report): boolean =>
  isUnreadable(report) && report.findings[0]?.path === 'file';

export function errorIn({ origin, findings: [first] }: Report): CitetrailError {
  const message = phrase('common.located', {
    name: `${origin?.name}`,
    problem: storedPhrase(`${first?.message}`, first?.phrase),
  });
  return new CitetrailError('unreadable-input', message, {
    next: first?.fix ? storedPhrase(first.fix, first.fixPhrase) : phrase('common.check-path'),
  });
}
