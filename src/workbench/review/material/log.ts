import { mapConcurrently } from '../../../claude/pool.ts';
import { located } from '../../../model/error.ts';
import type { Exchange } from '../../../model/exchange.ts';
import type { CheckedAnswer } from '../../../review/subject.ts';
import { readExchanges } from '../../../traffic/read.ts';
import { type VerifyOptions, verify } from '../../../verify/verify.ts';

export interface MaterialOptions {
  checks: VerifyOptions;
  encoding?: string;
  onProgress?(done: number, total?: number): void;
  /** Takes each answer that cannot be read, and reading goes on. */
  onError(error: Error): void;
}

/** Enough answers at once to keep the reader busy. A judge calls the API, so it gets the usual limit. */
const GROUP = 32;

/** The answers of a log, each with its Report. Calls that had no source to cite are left out. */
export async function* checkedAnswers(
  paths: readonly string[],
  { checks, encoding, onProgress, onError }: MaterialOptions,
): AsyncGenerator<CheckedAnswer> {
  const check = (exchange: Exchange): Promise<CheckedAnswer | undefined> =>
    verify(exchange, checks).then(
      (report) => ({ exchange, report }),
      (error) => void onError(located(exchange.origin?.name ?? '', error)),
    );
  const exchanges = readExchanges(paths, { encoding, onError });
  let done = 0;
  for await (const answer of mapConcurrently(exchanges, check, {
    concurrency: checks.judge ? undefined : GROUP,
  })) {
    onProgress?.(++done);
    if (answer && !answer.report.findings.some(({ rule }) => rule === 'nothing-to-check')) yield answer;
  }
}
