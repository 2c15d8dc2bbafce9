export * from './claims/index.ts';
export * from './claude/index.ts';
export {
  blocksDocument,
  type Chunk,
  chunkDocuments,
  type DocumentOptions,
  pdfDocument,
  searchResult,
  textDocument,
} from './documents/builders.ts';
export * from './extract/index.ts';
export type { ApiCitation, ApiRequest, Message, StreamEvent } from './model/api.ts';
export type { Document } from './model/document.ts';
export { CitetrailError } from './model/error.ts';
export type { Exchange } from './model/exchange.ts';
export type { Finding } from './model/finding.ts';
export type { CheckedCitation, Claim, ClaimStatus, Passage, Position, Report } from './model/report.ts';
export type { RuleId } from './model/rules/index.ts';
export type { Severity } from './model/rules/rule.ts';
export * from './relay/index.ts';
export * from './render/index.ts';
export { assemble } from './stream/assemble.ts';
export { type Assembled, type AssembleOptions, createAssembler } from './stream/assembler.ts';
export { type VerifyOptions, verify } from './verify/verify.ts';
