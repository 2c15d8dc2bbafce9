import { CitetrailError } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';

/** The time of the `now` option, in milliseconds. */
export function clockOf(now: Date | string | undefined): number {
  if (now === undefined) return Date.now();
  const time =
    typeof now === 'string' && !/^\d{4}-\d\d-\d\d/.test(now) ? Number.NaN : new Date(now).getTime();
  if (!Number.isNaN(time)) return time;
  throw new CitetrailError('invalid-option', phrase('verify.not-a-date', { now: String(now) }), {
    next: phrase('verify.not-a-date.next'),
  });
}
