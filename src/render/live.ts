import type { ApiCitation } from '../model/api.ts';
import type { Report } from '../model/report.ts';

/** An answer as it is written: what the relay sends, and the viewer draws. */
export type LiveEvent =
  | { type: 'text'; text: string }
  /** It belongs to the text that came just before it. */
  | { type: 'citation'; citation: ApiCitation }
  /** Everything so far is void: the answer begins again. */
  | { type: 'restart' }
  | { type: 'done'; report: Report }
  | { type: 'error'; message: string };
