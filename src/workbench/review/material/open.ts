import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { readParsed } from '../../../disk/read.ts';
import { isSavedRun } from '../../../extract/saved/index.ts';
import { gate } from '../../../gate/gate.ts';
import { defaultLimits } from '../../../model/limits.ts';
import { tryJson } from '../../../text/json.ts';
import { answersMaterial } from './answers.ts';
import { checkedAnswers, type MaterialOptions } from './log.ts';
import { type Material, unanswered } from './material.ts';
import { runMaterial } from './run.ts';

/** A suite is replayed from its recordings, and a log is checked. Nothing is asked again. */
export async function openMaterial(path: string, options: MaterialOptions): Promise<Material> {
  const { checks, onProgress, onError } = options;
  if (isSavedRun(path)) return runMaterial(path, options);
  if (await isSuiteFile(path)) {
    return answersMaterial('suite', checks, async (add) => {
      const { cases } = await gate(path, { ...checks, offline: true, onProgress, onAnswer: add });
      for (const { id, runs } of cases) {
        const cause = runs.find(({ answered }) => answered === null)?.findings[0];
        if (cause) onError(unanswered(id, cause));
      }
    });
  }
  return answersMaterial('log', checks, async (add) => {
    for await (const answer of checkedAnswers([path], options)) add(answer);
  });
}

/** A cassette is YAML too, and an exchange is JSON, so the keys decide. */
async function isSuiteFile(path: string): Promise<boolean> {
  const info = statSync(path);
  if (!/^\.(?:ya?ml|json)$/i.test(extname(path)) || !info.isFile() || info.size > defaultLimits.fileBytes)
    return false;
  const text = await readParsed(path, String).catch(() => '');
  return /^["']?cases["']?\s*:/m.test(text) || 'cases' in Object(tryJson(text));
}
