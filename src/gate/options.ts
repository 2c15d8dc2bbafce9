import type { Client } from '../claude/client.ts';
import type { PoolOptions } from '../claude/pool.ts';
import { refuseOption } from '../model/error.ts';
import type { Exchange } from '../model/exchange.ts';
import type { Finding } from '../model/finding.ts';
import { assertSeverities, type SeverityOptions } from '../model/finding.ts';
import { inEnglish, type Phrase, phrase } from '../model/messages/phrase.ts';
import type { CheckedAnswer } from '../review/subject.ts';
import type { IndexOptions } from '../search/index.ts';
import { refuseUnknown } from '../text/unknown-keys.ts';
import type { VerifyOptions } from '../verify/verify.ts';
import type { GateReport } from './report.ts';

/** These are handed to `verify`. The judge's rulings are kept with the recordings, so a replay needs no judge. */
type VerifySettings = Pick<VerifyOptions, 'reader' | 'judge' | 'retrievalTools' | 'onReaderProgress'>;

export interface Acceptance {
  /** Case ids in full, not patterns. */
  cases: readonly string[];
  reason: string;
  by: string;
}

export interface GateOptions extends SeverityOptions, VerifySettings, PoolOptions {
  /** `replay`, the default, calls nothing. `record` calls for what is missing or stale. `live` stores nothing. */
  mode?: GateReport['mode'];
  /** For `record` and `live`. A function is called only when there is something to ask. */
  client?: Client | (() => Promise<Client>);
  /** Answers by passage search, so no client is needed. New recordings are marked, and marked ones are accepted. */
  offline?: boolean;
  /** With `record`: asks again for recordings that are not stale, as after a change of gateway. */
  refresh?: boolean;
  /** Sends the unstreamed calls as Message Batches. */
  batch?: boolean;
  /** Searches the suite's documents instead of sending them. */
  search?: boolean;
  onIndexProgress?: IndexOptions['onProgress'];
  /** Replaces the suite's. */
  model?: string;
  /** Kinds, parts of ids, or whole ids with `*`. */
  filter?: string | readonly string[];
  /** How many samples of each case. All must pass. */
  repeat?: number;
  /** The path of an earlier report in JSON. Anything worse than it fails. */
  baseline?: string;
  /** Keeps the Report of each run, with the text around its passages, for the viewer. */
  context?: boolean;
  /** Accepts the open claims in these cases' recordings first, and stores that beside the suite. */
  accept?: Acceptance;
  onProgress?: (done: number, total: number) => void;
  /**
   * Sentences for the user about batches, files that were not searched, waiting for another run, and what was
   * accepted.
   */
  onNote?: (note: string, phrase?: Phrase) => void;
  /** Sees each Exchange, whole, whether it was replayed or asked for. */
  onExchange?: (exchange: Exchange) => void;
  /** Sees each whole answer, with its case's id. `findings` are the Report's, and what the case adds to them. */
  onAnswer?: (answer: CheckedAnswer, id: string, findings: Finding[]) => void;
}

const KEYS = `mode client offline refresh batch search onIndexProgress model filter repeat baseline context onProgress onNote onExchange strict
  rules reader judge retrievalTools onReaderProgress concurrency signal accept onAnswer`;
const MOST_REPEATS = 1000;

export const sendNote = ({ onNote }: GateOptions, note: Phrase): void => onNote?.(inEnglish(note), note);

export function assertOptions(options: GateOptions): void {
  refuseUnknown('runGate', options, KEYS.split(/\s+/));
  const { mode = 'replay', repeat = 1, refresh, batch, offline } = options;
  if (!['replay', 'record', 'live'].includes(mode))
    refuseOption(phrase('gate.mode', { mode }), phrase('gate.mode.next'));
  if (!Number.isInteger(repeat) || repeat < 1 || repeat > MOST_REPEATS)
    refuseOption(
      phrase('gate.repeat', { repeat: String(repeat) }),
      phrase('gate.repeat.next', { most: MOST_REPEATS }),
    );
  if (refresh && mode !== 'record') refuseOption(phrase('gate.refresh'), phrase('gate.refresh.next'));
  if (refresh && offline) refuseOption(phrase('gate.refresh-offline'), phrase('gate.refresh-offline.next'));
  if (batch && mode === 'replay') refuseOption(phrase('gate.batch-replay'), phrase('gate.batch-replay.next'));
  const { accept } = options;
  if (accept && !(accept.reason?.trim() && accept.by?.trim()))
    refuseOption(phrase('gate.accept.unsigned'), phrase('gate.accept.unsigned.next'));
  if (accept && mode !== 'replay')
    refuseOption(phrase('gate.accept.unrecorded'), phrase('gate.accept.unrecorded.next'));
  if (options.judge !== undefined && typeof options.judge !== 'function')
    refuseOption(phrase('gate.judge'), phrase('gate.judge.next'));
  assertSeverities(options);
}
