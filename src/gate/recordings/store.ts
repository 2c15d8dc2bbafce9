import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { claimInput } from '../../disk/overwrite.ts';
import { fileError, fileErrorPhrase } from '../../disk/read.ts';
import { readText, sharedParts } from '../../disk/shared-parts.ts';
import { writeAtomic } from '../../disk/write.ts';
import { wordingOf } from '../../model/error.ts';
import type { Exchange } from '../../model/exchange.ts';
import { type Finding, finding } from '../../model/finding.ts';
import type { StoredRuling } from '../../model/judge.ts';
import { phrase, together } from '../../model/messages/phrase.ts';
import { readResponse } from '../../stream/assemble.ts';
import { excerpt } from '../../text/excerpt.ts';
import { parseJson } from '../../text/json.ts';
import { apiFailureIn } from '../checks/run.ts';
import type { PlannedRun } from '../runs.ts';
import type { LoadedSuite } from '../suite/load.ts';
import { type Recording, readRecording, toRecording } from './file.ts';
import { currentInputs } from './inputs.ts';
import { fileNameOf, folderOf, stemOf } from './names.ts';

/** An answer, and the time at which it was given. */
export interface Obtained {
  exchange: Exchange;
  at: string | undefined;
  /** Why the recording may be stale, although nothing is known to have changed. */
  gap?: Finding;
}

/** An answer, or why there is none. `keep`: the file holds a paid answer, which passage search must not replace. */
type Recalled = (Obtained | { finding: Finding }) & { keep?: boolean };

export interface RecordingStore {
  recall(run: PlannedRun): Recalled;
  /** A call that broke off is not saved. */
  save(run: PlannedRun, obtained: Obtained): void;
  saveRulings(run: PlannedRun, rulings: StoredRuling[]): void;
  /** Removes unused documents, and names the recordings that belong to no case. */
  tidy(): Finding[];
}

const RECORD = phrase('gate.record');

export function openStore(loaded: LoadedSuite, offline: boolean): RecordingStore {
  const folder = folderOf(loaded.path);
  const parts = sharedParts(folder);
  const pathOf = (run: PlannedRun): string => folder + sep + fileNameOf(run.of.id, run);
  const current = currentInputs(loaded);

  function recall(run: PlannedRun): Recalled {
    const path = pathOf(run);
    claimInput(path);
    let stored: Recording;
    try {
      stored = readRecording(path, parts);
    } catch (error) {
      if (Object(error).code === 'newer-format') throw error;
      const { path: failed = path } = Object(error);
      const problem = failed === path ? fileErrorPhrase(error) : wordingOf(fileError(failed, error));
      const message = existsSync(path) ? phrase('gate.unreadable', { problem }) : phrase('gate.not-recorded');
      return { finding: finding('recording-missing', { message, path, fix: RECORD }) };
    }
    const { recordedAt, given, offline: isOffline } = Object(stored.recording);
    if (isOffline && !offline) {
      const message = phrase('gate.recorded-offline');
      return {
        finding: finding('recording-offline', {
          message,
          path,
          fix: together(RECORD, phrase('gate.or-offline')),
        }),
      };
    }
    const {
      stale,
      request = stored.request,
      sources = stored.sources,
      gap,
    } = current.compare(run, stored.request, given);
    const keep = offline && !isOffline;
    if (stale) {
      const { changes, ...sides } = stale;
      const message = phrase('gate.stale', { changes });
      const fix = keep ? phrase('gate.record-online') : RECORD;
      return { finding: finding('recording-stale', { message, ...sides, path, fix }), keep };
    }
    const origin = { name: path, offline: isOffline || stored.origin?.offline };
    const { formatVersion, response, findings, rulings, attempts, usage } = stored;
    return {
      exchange: { formatVersion, request, response, sources, origin, findings, rulings, attempts, usage },
      at: /^\d{4}-\d\d-\d\dT/.test(recordedAt) && Date.parse(recordedAt) ? recordedAt : undefined,
      gap: gap ? finding('imports-not-recorded', { message: gap, path, fix: RECORD }) : undefined,
      keep,
    };
  }

  function save(run: PlannedRun, { exchange, at }: Obtained): void {
    const { findings } = readResponse(exchange.response);
    if (apiFailureIn([...(exchange.findings ?? []), ...findings])) return;

    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw fileError(folder, error);
    }
    const note = {
      case: run.of.id,
      recordedAt: at,
      offline: offline || undefined,
      given: current.givenTo(run),
    };
    write(run, toRecording(exchange, note, parts));
  }

  const write = (run: PlannedRun, stored: object): void =>
    writeAtomic(pathOf(run), `${JSON.stringify(stored, null, 2)}\n`);
  const saveRulings: RecordingStore['saveRulings'] = (run, rulings) =>
    write(run, { ...Object(parseJson(readText(pathOf(run)))), rulings });

  function tidy(): Finding[] {
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
    parts.prune(names);
    const stems = new Set(loaded.suite.cases.map(({ id }) => stemOf(id)));
    const unused = names.filter((name) => !stems.has(name.slice(0, name.indexOf('.'))));
    const message = phrase('gate.unused', { count: unused.length, names: excerpt(unused.join(', ')) });
    return unused.length
      ? [finding('recording-unused', { message, path: folder, fix: phrase('gate.unused.fix') })]
      : [];
  }

  return { recall, save, saveRulings, tidy };
}
