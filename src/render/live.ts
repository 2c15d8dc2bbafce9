import type { Phrase } from '../model/messages/template.ts';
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
  | { type: 'error'; message: string; phrase?: Phrase };

/** A relay's first event. It gives the browser an id to resume with before the model has said anything. */
export interface RelayStart {
  type: 'start';
  heartbeatMs?: number;
}

/** Proxies often close a connection that has been idle for 30 or 60 seconds. */
export const HEARTBEAT_MS = 15_000;
