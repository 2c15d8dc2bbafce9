// The bodies that the service takes and gives. schema/openapi.json is made from these types.

import type { ApiRequest } from '../model/api.ts';
import type { Exchange } from '../model/exchange.ts';
import type { Finding } from '../model/finding.ts';
import { inEnglish, type Language, type Phrase } from '../model/messages/phrase.ts';
import type { Report } from '../model/report.ts';
import type { Severity } from '../model/rules/rule.ts';
import type { Platform } from '../request/models.ts';

export const OPERATIONS = ['verify', 'lint', 'render'] as const;

export type Operation = (typeof OPERATIONS)[number];

export const isOperation = (name: unknown): name is Operation => OPERATIONS.some((each) => each === name);

/** An HTTP status, and JSON on one line. */
export interface ServiceReply {
  status: number;
  json: string;
}

/** Answers one request. It never rejects. */
export type Answerer = (operation: Operation, body: Uint8Array) => Promise<ServiceReply>;

interface Severities {
  /** Makes warnings errors, and fails an answer that needs review. */
  strict?: boolean;
  /** Severities that replace the defaults, by rule id. */
  rules?: Record<string, Severity>;
}

export interface VerifyBodyOptions extends Severities {
  /** Local copies, by document index: a text, the texts of its blocks, or a file's bytes. */
  sources?: Record<string, string | string[] | { base64: string }>;
  /** Attaches the text around each passage, and images of cited pages. */
  context?: boolean;
  /** The clock for `validUntil`, in ISO 8601. */
  now?: string;
  /** The names of tools that retrieve, beside those that are named like a search. */
  retrievalTools?: string[];
}

/** @public */
export interface VerifyBody extends Exchange {
  options?: VerifyBodyOptions;
}

export interface LintBodyOptions extends Severities {
  /** The `anthropic-version` header. By default, the one that SDK 1.x sends. */
  apiVersion?: string;
  /** By default, told from the model's name. */
  platform?: Platform;
  endpoint?: 'messages' | 'count_tokens';
}

/** @public */
export interface LintBody {
  request: ApiRequest;
  options?: LintBodyOptions;
}

export interface LintResult {
  /** False when any finding is an error. */
  ok: boolean;
  findings: Finding[];
}

export interface RenderBody {
  report: Report;
  /** `html`, the default, is a fragment that needs no script. `page` is a whole file with the viewer. */
  format?: 'html' | 'page' | 'markdown' | 'text';
  /** Of the labels. The default is the language of the answer. */
  language?: Language;
}

export interface RenderResult {
  content: string;
}

export interface Health {
  status: 'ok';
  version: string;
}

export interface Failure {
  error: {
    /** Stable and kebab-case, such as `invalid-exchange`. */
    code: string;
    message: string;
    /** What the caller can do about it. */
    next: string;
    /** The keys and parameters of `message` and `next`, which are always in English. */
    phrase?: Phrase;
    nextPhrase?: Phrase;
  };
}

export function failure(status: number, code: string, phrase: Phrase, nextPhrase: Phrase): ServiceReply {
  return replyToError(status, {
    code,
    message: inEnglish(phrase),
    next: inEnglish(nextPhrase),
    phrase,
    nextPhrase,
  });
}

export function replyToError(
  status: number,
  { code, message, next, phrase, nextPhrase }: Failure['error'],
): ServiceReply {
  return {
    status,
    json: JSON.stringify({ error: { code, message, next, phrase, nextPhrase } } satisfies Failure),
  };
}
