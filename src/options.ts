import type { AskOptions } from './claude/ask.ts';
import type { MiddlewareOptions } from './claude/middleware.ts';
import type { ExtractOptions } from './extract/extract.ts';
import type { ExtractFilesOptions } from './extract/run/files.ts';
import type { Fields } from './extract/schema/schema.ts';
import type { LintOptions } from './request/lint.ts';
import { refuseUnknown } from './text/unknown-keys.ts';

type Option =
  | keyof AskOptions
  | keyof MiddlewareOptions
  | keyof LintOptions
  | keyof ExtractOptions<Fields>
  | keyof ExtractFilesOptions<Fields>;

/** One list serves all the functions that check, so that they can share one object of options. */
// biome-ignore format: a plain list
const OPTIONS = Object.keys({
  apiVersion: 0, batch: 0, cache: 0, client: 0, concurrency: 0, context: 0, dates: 0, documents: 0,
  encoding: 0, endpoint: 0, fields: 0, graceMs: 0, handlers: 0, history: 0, instruction: 0, judge: 0,
  limits: 0, log: 0, maxSteps: 0, model: 0, now: 0, ocr: 0, onError: 0, onNote: 0, onProgress: 0,
  onReaderProgress: 0, onReport: 0, params: 0, platform: 0, pollMs: 0, question: 0, raw: 0, reader: 0,
  refresh: 0, repair: 0, restarts: 0, retrievalTools: 0, retry: 0, rules: 0, save: 0, search: 0,
  signal: 0, sources: 0, state: 0, stream: 0, strict: 0, trace: 0, tracer: 0, upload: 0,
} satisfies Record<Option, 0>);

/** The same function, except that it refuses an unknown option in the parameter at `place`. */
export function guarded<Work extends (...parameters: never[]) => unknown>(
  name: string,
  work: Work,
  place: number,
): Work {
  return ((...parameters: never[]) => {
    refuseUnknown(name, parameters[place] ?? {}, OPTIONS);
    return work(...parameters);
  }) as Work;
}

/** The same for a function that returns a promise, which then rejects. */
export function guardedAsync<Work extends (...parameters: never[]) => Promise<unknown>>(
  name: string,
  work: Work,
  place: number,
): Work {
  const checked = guarded(name, work, place);
  return (async (...parameters: never[]) => checked(...parameters)) as Work;
}
