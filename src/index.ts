export { type AskOptions, ask, askStream } from './claude/ask.ts';
export type { Client } from './claude/client.ts';
export { claudeJudge } from './claude/judge.ts';
export type { AnswerEvent, Answered } from './claude/live.ts';
export { citationMiddleware, type MiddlewareOptions } from './claude/middleware.ts';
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
export { type ExtractOptions, extract, fieldsPrompt, parseFields } from './extract/extract.ts';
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
export { type LintOptions, lint } from './request/lint.ts';
export { withDecisions } from './review/apply.ts';
export { createLedger, type Ledger } from './review/ledger.ts';
export type { Search, SearchChunk } from './search/chunk.ts';
export { assemble } from './stream/assemble.ts';
export { type Assembled, type AssembleOptions, createAssembler } from './stream/assembler.ts';
export { type SavedCall, toExchanges } from './traffic/input.ts';
export { type VerifyOptions, verify } from './verify/verify.ts';
