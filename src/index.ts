import * as asking from './claude/ask.ts';
import * as middleware from './claude/middleware.ts';
import * as extracting from './extract/extract.ts';
import { guarded, guardedAsync } from './options.ts';
import * as linting from './request/lint.ts';
import * as verifying from './verify/verify.ts';

// `guarded` makes each function refuse an unknown option. The PURE marks let a bundler drop those that an app does not use.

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

export { claudeJudge } from './claude/judge.ts';
export {
  blocksDocument,
  chunkDocuments,
  pdfDocument,
  searchResult,
  textDocument,
} from './documents/builders.ts';
export { fieldsPrompt } from './extract/extract.ts';
export { CitetrailError } from './model/error.ts';
export { createRelay } from './relay/relay.ts';
export { reportPage, toHtml, toMarkdown } from './render/index.ts';
export { buildRequest } from './request/build.ts';
export { toHistory, trimHistory } from './request/history.ts';
export { withDecisions } from './review/apply.ts';
export { createLedger } from './review/ledger.ts';
export { assemble } from './stream/assemble.ts';
export { createAssembler } from './stream/assembler.ts';
export { toExchanges } from './traffic/input.ts';
export { createTranslator } from './translate.ts';
export type * from './types.ts';
