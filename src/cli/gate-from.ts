import { existsSync } from 'node:fs';
import { writeAtomic } from '../disk/write.ts';
import { alreadyExists } from '../gate/starter.ts';
import { draftSuite } from '../gate/suite/from-answers.ts';
import { outcomeInLog } from '../logs/digest.ts';
import { CitetrailError, located } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import { harmless } from '../render/terminal/layout.ts';
import { withDecisions } from '../review/apply.ts';
import { createLedger } from '../review/ledger.ts';
import type { VerifyOptions } from '../verify/verify.ts';
import { checkedAnswers } from '../workbench/review/material/log.ts';
import { printError } from './command.ts';
import { decisionsFor } from './decisions.ts';
import { say } from './language.ts';
import { printNote, progressBar } from './progress.ts';

/** A suite holds its documents, and each case is paid for at every recording. */
const MOST_CASES = 200;

/** Writes a new suite, with a case for each answer in a log that has not passed. */
export async function suiteFromLog(path: string, log: string, checks: VerifyOptions): Promise<number> {
  if (existsSync(path)) throw alreadyExists(path);
  const ledger = createLedger(await decisionsFor([log]));
  const [draft, progress] = [draftSuite(), progressBar(phrase('cli.checking'))];
  for await (const answer of checkedAnswers([log], {
    checks,
    onProgress: progress.update,
    onError: printError,
  })) {
    const report = withDecisions(answer.report, ledger, checks);
    const outcome = outcomeInLog(report);
    if (outcome === 'passed' || outcome === 'step') continue;
    if (draft.size === MOST_CASES) {
      printNote(phrase('gate.first-only', { most: MOST_CASES }));
      break;
    }
    await draft
      .add({ ...answer, report })
      .catch((error) => printError(located(report.origin?.name ?? log, error)));
  }
  progress.clear();
  if (!draft.size) {
    throw new CitetrailError('nothing-to-check', phrase('gate.none-failing', { log }), {
      next: phrase('gate.none-failing.next'),
    });
  }
  writeAtomic(path, draft.toYaml());
  process.stdout.write(harmless(`${say(phrase('gate.wrote-cases', { count: draft.size, path }))}\n`));
  return 0;
}
