import type { ApiRequest } from '../model/api.ts';
import type { Limits } from '../model/limits.ts';
import type { Fault } from './answering/faults.ts';
import type { Script } from './answering/script.ts';

export interface ReceivedRequest {
  method: string;
  path: string;
  /** Without the key. */
  headers: Record<string, string>;
  /** Parsed, when it was JSON. */
  body?: ApiRequest & Record<string, unknown>;
}

export interface SimulatorOptions {
  /** Replies in order, or a function that gives each. Where it gives none, passage search answers. */
  script?: Script;
  faults?: readonly Fault[];
  /** The only key that is accepted. By default any is. */
  apiKey?: string;
  /** Milliseconds between the events of a stream, and before a whole answer. */
  delay?: number;
  /** How many times a batch is retrieved as `in_progress` before it ends. The default is 0. */
  batchPolls?: number;
  /** How many of the latest requests stay in `requests`. The default is 100. */
  keep?: number;
  /** Sees every request, kept or not. */
  onRequest?: (request: ReceivedRequest) => void;
  limits?: Partial<Limits>;
  /** More model names to accept, such as a gateway's aliases, or `any`. They behave as the default model does. */
  models?: readonly string[] | 'any';
  /** False leaves out the thinking block that opens each answer of a model that thinks. */
  thinking?: boolean;
}

/** What a call's headers say. */
export interface Wire {
  version: string;
  betas: string[];
}

/** What each route knows of the call that it serves. */
export interface RouteContext {
  Bindings: { disconnect?: () => void };
  Variables: { body: unknown; size: number; wire: Wire };
}
