import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { fileError, inPlainWords } from '../../disk/read.ts';
import { hasReferences, readText, sharedParts, shortHash } from '../../disk/shared-parts.ts';
import { writeAtomic } from '../../disk/write.ts';
import type { Document } from '../../model/document.ts';
import { CitetrailError, messageOf } from '../../model/error.ts';
import { assertExchange, type Exchange, FORMAT_VERSION } from '../../model/exchange.ts';
import { type Finding, finding } from '../../model/finding.ts';
import type { Report } from '../../model/report.ts';
import { buildRequest, type Prepared } from '../../request/build.ts';
import { withoutSecrets } from '../../request/secrets.ts';
import { excerpt, plural } from '../../text/excerpt.ts';
import { parseJson } from '../../text/json.ts';
import { questionOf, type Run } from '../runs.ts';
import type { LoadedSuite } from '../suite/load.ts';
import { changesOf } from './changes.ts';
import { fileNameOf, folderOf, stemOf } from './names.ts';

/** An Exchange, with a note in front. */
interface Recording extends Exchange {
  recording?: {
    recordedAt?: string;
    /** It was made with --offline. */
    offline?: boolean;
    /** What a target was given. The request is then the target's own, and cannot be built again. */
    given?: object;
  };
}

/** An answer, and the time at which it was given. */
export interface Obtained {
  exchange: Exchange;
  at: string | undefined;
}

/** Why a run has no answer. `keep`: the file holds a paid answer, which passage search must not replace. */
interface Absent {
  finding: Finding;
  keep?: boolean;
}

export interface Store {
  recall(run: Run): Obtained | Absent;
  save(run: Run, obtained: Obtained, report: Report): void;
  /** Removes unused documents, and names the recordings that belong to no case. */
  tidy(): Finding[];
}

const RECORD = 'Run the gate with --record.';

export function openStore({ path: suitePath, suite, target }: LoadedSuite, offline: boolean): Store {
  const folder = folderOf(suitePath);
  const parts = sharedParts(folder);
  const pathOf = (run: Run): string => folder + sep + fileNameOf(run.of.id, run);
  const hashes = new Map<Document, object>();
  const hashed = (document: Document): object => {
    const { block } = document;
    if (!hashes.has(document))
      hashes.set(document, { title: block.title, hash: shortHash(JSON.stringify(block)) });
    return hashes.get(document) as object;
  };
  const givenTo = (run: Run): object => ({
    ...questionOf(run, suite),
    params: suite.params && withoutSecrets(suite.params as never),
    documents: run.documents.map(hashed),
    input: run.of.input,
    files: target?.files,
  });

  let last: { run: Run; prepared: Prepared } | undefined;
  const preparedFor = (run: Run): Prepared => {
    if (last?.run.of !== run.of || last.run.documents !== run.documents)
      last = { run, prepared: buildRequest(questionOf(run, suite)) };
    return last.prepared;
  };

  function read(path: string): Recording {
    const text = readText(path);
    const value = parseJson(text);
    const { formatVersion } = Object(value);
    if (formatVersion > FORMAT_VERSION) {
      const message = `${path}: The recording has format version ${formatVersion}.`;
      throw new CitetrailError('newer-format', message, { next: 'Upgrade citetrail to read it.' });
    }
    assertExchange(value);
    if (hasReferences(text)) parts.restore([value.request, value.sources]);
    return value;
  }

  function recall(run: Run): Obtained | Absent {
    const path = pathOf(run);
    let stored: Recording;
    try {
      stored = read(path);
    } catch (error) {
      if (Object(error).code === 'newer-format') throw error;
      const where = Object(error).path && Object(error).path !== path ? `${Object(error).path}: ` : '';
      const message = existsSync(path)
        ? `The recording cannot be read. ${where}${messageOf(inPlainWords(error))}`
        : 'This run has not been recorded.';
      return { finding: finding('recording-missing', { message, path, fix: RECORD }) };
    }
    const { recordedAt, given, offline: isOffline } = Object(stored.recording);
    if (isOffline && !offline) {
      const message = 'It was recorded with --offline: its answer is from passage search, not from Claude.';
      return {
        finding: finding('recording-offline', { message, path, fix: `${RECORD} Or pass --offline.` }),
      };
    }
    const prepared = target ? undefined : preparedFor(run);
    const stream = run.mode === 'streamed' || undefined;
    const current = prepared && { ...withoutSecrets(prepared.request), stream };
    const changes =
      !given !== !target
        ? { message: `Since it was recorded, the target was ${target ? 'added' : 'removed'}.` }
        : current
          ? changesOf(stored.request, current)
          : changesOf(given, givenTo(run));
    const keep = offline && !isOffline;
    if (changes) {
      const fix = keep ? 'Run the gate with --record, and without --offline.' : RECORD;
      return { finding: finding('recording-stale', { ...changes, path, fix }), keep };
    }
    const origin = { name: path, offline: isOffline || stored.origin?.offline };
    const { formatVersion, response, findings } = stored;
    const request = current ?? stored.request;
    const exchange = {
      formatVersion,
      request,
      response,
      sources: prepared?.sources ?? stored.sources,
      origin,
      findings,
    };
    return {
      exchange,
      at: /^\d{4}-\d\d-\d\dT/.test(recordedAt) && Date.parse(recordedAt) ? recordedAt : undefined,
    };
  }

  function save(run: Run, { exchange, at }: Obtained, report: Report): void {
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw fileError(folder, error);
    }
    const recording = {
      case: run.of.id,
      recordedAt: at,
      offline: offline || undefined,
      // A stream is one long line. These are for whoever reads a diff, and a replay ignores them.
      answer: report.answer,
      quotes: report.citations.map(({ raw }) => raw.cited_text),
      given: target && givenTo(run),
    };
    const stored = {
      formatVersion: FORMAT_VERSION,
      recording,
      origin: offline || exchange.origin?.offline ? { offline: true } : undefined,
      request: parts.store(withoutSecrets(exchange.request)),
      response: exchange.response,
      sources: parts.store(exchange.sources),
      findings: exchange.findings,
    };
    writeAtomic(pathOf(run), `${JSON.stringify(stored, null, 2)}\n`);
  }

  function tidy(): Finding[] {
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
    parts.prune(names);
    const stems = new Set(suite.cases.map(({ id }) => stemOf(id)));
    const unused = names.filter((name) => !stems.has(name.slice(0, name.indexOf('.'))));
    const message = `No case uses ${plural(unused.length, 'recording')}: ${excerpt(unused.join(', '))}`;
    return unused.length ? [finding('recording-unused', { message, path: folder, fix: 'Delete them.' })] : [];
  }

  return { recall, save, tidy };
}
