import * as files from './extract/run/files.ts';
import { guarded } from './options.ts';

/** Extracts the same fields from many files, and gives a row for each. A stopped run resumes. */
export const extractFiles = guarded('extractFiles', files.extractFiles, 1);

export { convertDocument } from './documents/convert.ts';
export { loadDocument } from './documents/load.ts';
export type { LoadOptions, PageProgress } from './documents/options.ts';
export type { ExtractFilesOptions } from './extract/run/files.ts';
export type { Answers } from './extract/saved/format.ts';
export { openRun, type SavedRow, type SavedRun } from './extract/saved/index.ts';
export {
  type GateOptions,
  type GateReport,
  runGate,
  type Suite,
  type Target,
  type TargetCase,
} from './gate/index.ts';
export type { Acceptance } from './gate/options.ts';
export type {
  CaseKind,
  Change,
  DocumentForm,
  GateCase,
  GateMeasure,
  GateRun,
  MeasureName,
  RunMode,
} from './gate/report.ts';
export type { FieldSpec, Row, ValueType } from './model/field.ts';
export type { Count } from './model/measures.ts';
export { type PullOptions, pullModels } from './reader/index.ts';
export type { OnProgress } from './reader/protocol.ts';
export { readDecisions } from './review/file.ts';
export type { CheckedAnswer } from './review/subject.ts';
export type { Size } from './search/fit.ts';
export {
  chunksOf,
  type IndexOptions,
  openIndex,
  type SearchIndex,
  searchDocuments,
  searchTerms,
} from './search/index.ts';
export type { IndexedChunk, IndexSearch } from './search/results.ts';
export type { Unread } from './search/store.ts';
export type { SkipReason } from './traffic/calls/item.ts';
export { type ReadExchangesOptions, readExchanges } from './traffic/read.ts';
