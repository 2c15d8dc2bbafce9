// Every type that a signature of the main entry uses. test/public-api.test.ts finds any that is missing.

export type { AskOptions } from './claude/ask.ts';
export type { SpanAttributes, Tracer } from './claude/check-span.ts';
export type { CallOptions, Client, RequestOptions, StoredFile } from './claude/client.ts';
export type { JudgeOptions } from './claude/judge.ts';
export type { AnswerEvent, Answered } from './claude/live.ts';
export type { CitationMiddleware, Logger, MiddlewareOptions } from './claude/middleware.ts';
export type { ToolEvent, ToolHandler } from './claude/tools.ts';
export type { Chunk, DocumentOptions } from './documents/builders.ts';
export type { DateOrder } from './extract/answer/typed-value.ts';
export type { ExtractOptions } from './extract/extract.ts';
export type { CheckOptions } from './extract/parse.ts';
export type { DataOf, Fields } from './extract/schema/schema.ts';
export type {
  ApiCitation,
  ApiRequest,
  Block,
  DocumentBlock,
  DocumentSource,
  Message,
  SearchResultBlock,
  StreamEvent,
  TextBlock,
  Turn,
  Usage,
} from './model/api.ts';
export type { Action, Correction, Decided, Decision, DecisionLine, Subject, Undo } from './model/decision.ts';
export type { Document, Landmark, SourceInfo } from './model/document.ts';
export type { ErrorCode } from './model/error-codes.ts';
export type { Exchange, Origin, SourceRef } from './model/exchange.ts';
export type { Extraction, Field, FieldDetails, FieldItem, FieldStatus, Steps } from './model/field.ts';
export type { Finding } from './model/finding.ts';
export type { Rect, Span } from './model/geometry.ts';
export type { Judge, JudgeItem, Ruling, StoredRuling } from './model/judge.ts';
export type { Limits } from './model/limits.ts';
export type { Language, Phrase, Wording } from './model/messages/template.ts';
export type { ReaderProgress } from './model/reader.ts';
export type {
  Cause,
  CheckedCitation,
  Claim,
  ClaimStatus,
  Decider,
  Outcome,
  PageImage,
  Passage,
  PassagePage,
  Position,
  QuoteChange,
  Report,
  ReportSource,
  Unit,
} from './model/report.ts';
export type { RuleId } from './model/rules/index.ts';
export type { Severity } from './model/rules/rule.ts';
export type { Relay, RelayOptions } from './relay/relay.ts';
export type { Cell, RenderOptions, ReportPageOptions, Section } from './render/index.ts';
export type { LiveEvent } from './render/live.ts';
export type { Tone } from './render/tone.ts';
export type {
  BarsSection,
  FindingsSection,
  Measure,
  MeasuresSection,
  TableSection,
} from './render/view/view.ts';
export type { Prepared, Question } from './request/build.ts';
export type { Cache } from './request/caching.ts';
export type { History, TrimOptions } from './request/history.ts';
export type { LintOptions } from './request/lint.ts';
export type { Platform } from './request/models.ts';
export type { ApplyOptions } from './review/apply.ts';
export type { Ledger } from './review/ledger.ts';
export type { Search, SearchChunk, SearchResults } from './search/chunk.ts';
export type { LocalCopy } from './sources/open.ts';
export type { StreamChunk, StreamSource } from './stream/assemble.ts';
export type { Assembled, AssembleOptions, Assembler, TraceEntry } from './stream/assembler.ts';
export type { SavedCall } from './traffic/input.ts';
export type { Translator } from './translate.ts';
export type { VerifyOptions } from './verify/verify.ts';
