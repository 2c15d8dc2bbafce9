// What a run would send today, to compare with what was recorded.

import { shortHash } from '../../disk/shared-parts.ts';
import type { ApiRequest } from '../../model/api.ts';
import type { Document } from '../../model/document.ts';
import type { Exchange } from '../../model/exchange.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import { buildRequest, type Prepared } from '../../request/build.ts';
import { withCaching } from '../../request/caching.ts';
import { withoutSecrets } from '../../request/secrets.ts';
import { excerpt } from '../../text/excerpt.ts';
import { type PlannedRun, questionForRun } from '../runs.ts';
import type { LoadedSuite } from '../suite/load.ts';
import { changesOf, type Staleness } from './changes.ts';
import { changedSearch } from './searches.ts';

/** `request` and `sources` are today's, when the gate builds the request itself. */
interface Comparison extends Partial<Pick<Exchange, 'request' | 'sources'>> {
  stale: Staleness | undefined;
  /** Says what could not be compared. */
  gap?: Phrase;
}

interface Inputs {
  /** What a target is given, with the hashes of its files. */
  givenTo(run: PlannedRun): object | undefined;
  compare(run: PlannedRun, request: ApiRequest, given: object | undefined): Comparison;
}

export function currentInputs({ suite, target }: LoadedSuite): Inputs {
  const hashes = new Map<Document, object>();
  const hashed = (document: Document): object => {
    const { block } = document;
    if (!hashes.has(document))
      hashes.set(document, { title: block.title, hash: shortHash(JSON.stringify(block)) });
    return hashes.get(document) as object;
  };
  const givenTo: Inputs['givenTo'] = (run) =>
    target && {
      ...questionForRun(run, suite),
      params: suite.params && withoutSecrets(suite.params as never),
      documents: run.documents.map(hashed),
      input: run.of.input,
      files: target.files,
      imports: target.imports,
    };

  let last: { run: PlannedRun; prepared: Prepared } | undefined;
  const preparedFor = (run: PlannedRun): Prepared => {
    if (last?.run.of !== run.of || last.run.documents !== run.documents)
      last = { run, prepared: buildRequest(questionForRun(run, suite), { searches: !!run.search }) };
    return last.prepared;
  };

  const compare: Inputs['compare'] = (run, recorded, given) => {
    if (!given !== !target)
      return {
        stale: {
          changes: [phrase(target ? 'gate.added' : 'gate.removed', { part: phrase('gate.part.target') })],
        },
      };
    if (!given || !target) {
      const prepared = preparedFor(run);
      const request = { ...withoutSecrets(prepared.request), stream: run.mode === 'streamed' || undefined };
      if (!run.search) return { stale: changesOf(recorded, request), request, sources: prepared.sources };
      // Searching added turns, and may have moved the cache marks and changed the tool choice. None of that is an edit.
      const messages = withCaching(recorded.messages.slice(0, request.messages.length), suite.cache ?? false);
      const choice = 'tool_choice' in recorded && { tool_choice: recorded.tool_choice };
      const stale = changesOf({ ...recorded, messages }, { ...request, ...choice });
      return { stale: stale ?? changedSearch(recorded, run.search) };
    }
    // Older recordings have no hashes of the target's imports.
    const unknown = 'imports' in given ? '' : excerpt(Object.keys(target.imports).join(', '));
    return {
      stale: changesOf({ imports: target.imports, ...given }, givenTo(run) as object),
      gap: unknown ? phrase('gate.imports-unknown', { modules: unknown }) : undefined,
    };
  };
  return { givenTo, compare };
}
