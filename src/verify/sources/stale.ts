import { quantities } from '../../figures/quantities.ts';
import { isRecord, shown } from '../../model/api.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { type Phrase, phrase, together } from '../../model/messages/phrase.ts';
import { type Source, titleOf } from '../../sources/open.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { Verdict } from '../position/verdict.ts';

/** When something valid "until" a date stops being so: at the end of that day, month or year, in UTC. */
function endOf(validUntil: unknown): number | undefined {
  const written = String(validUntil).trim();
  const instant = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)?$/.exec(written);
  if (instant) return Date.parse(instant[1] ? written : `${written}Z`) || undefined;
  const [first] = quantities(
    written.replace(/^(\d{4})-(\d\d)$/, '$1年$2月').replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'),
  );
  const { year, month, day } = first?.date ?? {};
  if (!year) return undefined;
  if (!month || !day) return Date.UTC(year, month ?? 12);
  // 03/04 can be read in two ways. With the later date, no document is called expired by mistake.
  return Math.max(
    Date.UTC(year, month - 1, day + 1),
    first?.ambiguous ? Date.UTC(year, day - 1, month + 1) : 0,
  );
}

function contextOf({ block: { context } }: Source): Record<string, unknown> {
  if (typeof context !== 'string' || !context.trimStart().startsWith('{')) return {};
  try {
    const parsed: unknown = JSON.parse(context.trim());
    return isRecord(parsed) ? parsed : {};
  } catch {
    return {};
  }
}

function whyStale(source: Source, now: number): Phrase | undefined {
  const { validUntil, supersededBy } = contextOf(source);
  const title = titleOf(source);
  const end = validUntil ? endOf(validUntil) : Number.POSITIVE_INFINITY;
  const by = supersededBy || supersededBy === 0 ? excerpt(shown(supersededBy)) : undefined;
  if (end !== undefined && end > now)
    return by === undefined ? by : phrase('verify.stale.superseded', { title, by });
  return together(
    phrase(end === undefined ? 'verify.stale.no-date' : 'verify.stale.expired', {
      title,
      date: excerpt(shown(validUntil)),
    }),
    by && phrase('verify.stale.also-superseded', { by }),
  );
}

/** Cited documents whose JSON `context` says that they have expired or been replaced. */
export function staleSources(verdicts: Verdict[], now: number): Finding[] {
  const seen = new Set<Source>();
  return verdicts.flatMap(({ at }, citation) => {
    if (!at || seen.has(at.source)) return [];
    seen.add(at.source);
    const message = whyStale(at.source, now);
    const path = `${at.source.path}.context`;
    return message
      ? [finding('stale-source', { message, path, citation, fix: phrase('verify.stale.fix') })]
      : [];
  });
}
