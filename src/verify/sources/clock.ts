import { CitetrailError } from '../../model/error.ts';

/** The time of the `now` option, in milliseconds. */
export function clockOf(now: Date | string | undefined): number {
  if (now === undefined) return Date.now();
  const time =
    typeof now === 'string' && !/^\d{4}-\d\d-\d\d/.test(now) ? Number.NaN : new Date(now).getTime();
  if (!Number.isNaN(time)) return time;
  throw new CitetrailError('invalid-option', `"${now}" is not a date.`, {
    next: 'Give "now" as in 2026-03-01 or 2026-03-01T09:00:00Z.',
  });
}
