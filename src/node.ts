export { convertDocument } from './documents/convert.ts';
export { loadDocument } from './documents/load.ts';
export type { LoadOptions } from './documents/options.ts';
export { type ExtractFilesOptions, extractFiles } from './extract/files.ts';
export { openRun, type SavedRow, type SavedRun } from './extract/saved/index.ts';
export { type GateOptions, type GateReport, runGate, type Suite, type Target } from './gate/index.ts';
export { type PullOptions, pullModels } from './reader/index.ts';
export { readDecisions } from './review/file.ts';
export {
  chunksOf,
  type IndexOptions,
  openIndex,
  type SearchIndex,
  searchDocuments,
  searchTerms,
} from './search/index.ts';
export { type ReadExchangesOptions, readExchanges } from './traffic/read.ts';
