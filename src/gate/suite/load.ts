import { dirname } from 'node:path';
import { claimInput } from '../../disk/overwrite.ts';
import { readParsed } from '../../disk/read.ts';
import { CitetrailError } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { pathIn } from './documents.ts';
import { lineOf } from './lines.ts';
import { Mistake } from './mistake.ts';
import { parseSuite } from './parse.ts';
import { type PlannedCase, planCases } from './plan.ts';
import type { Suite } from './shape.ts';
import { findTarget, type TargetModule } from './target.ts';

export interface LoadedSuite {
  path: string;
  suite: Suite;
  /** Those that the filter lets through. */
  cases: PlannedCase[];
  target?: TargetModule;
}

/** Reads a suite and its documents. A mistake in either is reported with the file, the line and the likely fix. */
export async function loadSuite(path: string, filter: readonly string[] = []): Promise<LoadedSuite> {
  const text = await readParsed(path, String);
  try {
    const suite = parseSuite(text);
    const folder = dirname(path);
    // A document that this run does not send is an input of the suite all the same.
    for (const entry of Object.values(suite.documents ?? {})) {
      const file = typeof entry === 'string' ? entry : entry.file;
      if (file) claimInput(pathIn(folder, file));
    }
    return {
      path,
      suite,
      cases: await planCases(suite, folder, filter),
      target: await findTarget(suite, folder),
    };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const line = typeof error.at === 'number' ? error.at : lineOf(text, error.at);
    const message = phrase('common.located', { name: `${path}:${line}`, problem: error.problem });
    throw new CitetrailError('invalid-suite', message, { next: error.fix });
  }
}
