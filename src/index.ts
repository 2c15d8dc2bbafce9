import * as asking from './claude/ask.ts';
import * as middleware from './claude/middleware.ts';
import * as extracting from './extract/extract.ts';
import { guarded, guardedAsync } from './options.ts';
import * as linting from './request/lint.ts';
import * as verifying from './verify/verify.ts';

// The marks let a bundler drop the functions that an app does not import.

/** Checks one exchange. A bad citation is a finding; only input that is no exchange throws. */
export const verify = /* @__PURE__ */ guardedAsync('verify', verifying.verify, 1);
/** Checks a request before it is sent. */
export const lint = /* @__PURE__ */ guardedAsync('lint', linting.lint, 1);
/** Asks Claude about documents, and checks the answer. */
export const ask = /* @__PURE__ */ guardedAsync('ask', asking.ask, 0);
/** The same, as events: text as it arrives, each citation once it is checked, and the Report last. */
export const askStream = /* @__PURE__ */ guarded('askStream', asking.askStream, 0);
/** Asks Claude for typed fields, and checks each against its quote. */
export const extract = /* @__PURE__ */ guardedAsync('extract', extracting.extract, 0);
/** Reads and checks the fields of an exchange that you made yourself. */
export const parseFields = /* @__PURE__ */ guardedAsync('parseFields', extracting.parseFields, 1);
/** Lints, verifies and logs each Messages call of a client, after the caller has had the whole answer. */
export const citationMiddleware = /* @__PURE__ */ guarded(
  'citationMiddleware',
  middleware.citationMiddleware,
  0,
);

export type { AskOptions } from './claude/ask.ts';
export type { Client } from './claude/client.ts';
export { claudeJudge } from './claude/judge.ts';
export type { AnswerEvent, Answered } from './claude/live.ts';
export type { MiddlewareOptions } from './claude/middleware.ts';
export type { ToolHandler } from './claude/tools.ts';
export {
  blocksDocument,
  type Chunk,
  chunkDocuments,
  type DocumentOptions,
  pdfDocument,
  searchResult,
  textDocument,
} from './documents/builders.ts';
export { type ExtractOptions, fieldsPrompt } from './extract/extract.ts';
export type { ApiCitation, ApiRequest, Message, StreamEvent } from './model/api.ts';
export type { Correction, Decided, Decision } from './model/decision.ts';
export type { Document } from './model/document.ts';
export { CitetrailError } from './model/error.ts';
export type { Exchange } from './model/exchange.ts';
export type { Extraction, Field, FieldItem, FieldStatus } from './model/field.ts';
export type { Finding } from './model/finding.ts';
export type { Judge, JudgeItem, Ruling, StoredRuling } from './model/judge.ts';
export type { ReaderProgress } from './model/reader.ts';
export type {
  CheckedCitation,
  Claim,
  ClaimStatus,
  Decider,
  Outcome,
  Passage,
  Position,
  Report,
} from './model/report.ts';
export type { RuleId } from './model/rules/index.ts';
export type { Severity } from './model/rules/rule.ts';
export { createRelay, type Relay, type RelayOptions } from './relay/relay.ts';
export {
  type Cell,
  type RenderOptions,
  type ReportPageOptions,
  reportPage,
  type Section,
  toHtml,
  toMarkdown,
} from './render/index.ts';
export { buildRequest } from './request/build.ts';
export { type History, toHistory, trimHistory } from './request/history.ts';
export type { LintOptions } from './request/lint.ts';
export { withDecisions } from './review/apply.ts';
export { createLedger, type Ledger } from './review/ledger.ts';
export type { Search, SearchChunk } from './search/chunk.ts';
export { assemble } from './stream/assemble.ts';
export { type Assembled, type AssembleOptions, createAssembler } from './stream/assembler.ts';
export { type SavedCall, toExchanges } from './traffic/input.ts';
export { createTranslator, type Translator } from './translate.ts';
export type { VerifyOptions } from './verify/verify.ts';
