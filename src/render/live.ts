import type { CheckedCitation, Report } from '../model/report.ts';

/** An answer as it is written: the events of `askStream`, as the relay sends them and the viewer draws them. */
export type LiveEvent =
  | { type: 'text'; text: string }
  | { type: 'citation'; citation: CheckedCitation }
  | { type: 'search'; query: string; results: { id?: string; title: string }[] }
  | { type: 'tool'; name: string }
  /** Everything so far is void: the answer begins again. */
  | { type: 'restart' }
  | { type: 'done'; report: Report }
  | { type: 'error'; message: string };
