import { isTextBlock } from '../../model/api.ts';
import type { Exchange } from '../../model/exchange.ts';
import type { Report } from '../../model/report.ts';
import { readResponse } from '../../stream/assemble.ts';
import { type VerifyOptions, verifyWith } from '../../verify/verify.ts';
import type { PlannedRun } from '../runs.ts';
import { policyFor } from './caveats.ts';

export type Verifier = (run: PlannedRun, exchange: Exchange, options: VerifyOptions) => Promise<Report>;

export const verifyRun: Verifier = ({ of }, exchange, options) =>
  verifyWith(policyFor(of), exchange, options);

/** How many Reports are kept. Only the runs of one case can share one, and they start one after another. */
const REMEMBERED = 64;

/**
 * Verifies equal answers to a case only once: a short one is often the same in both modes and in every sample. It is
 * for requests that the gate built itself. Its Report has no origin, and the usage of the first, so it is not for
 * display.
 */
export function sharingVerifier(): Verifier {
  const recent = new Map<string, { documents: PlannedRun['documents']; report: Promise<Report> }>();
  return (run, exchange, options) => {
    const { of, documents, search } = run;
    const { message, complete, findings } = readResponse(exchange.response);
    // After a search, each run has sources of its own.
    if (!complete || findings.length || search) return verifyRun(run, exchange, options);
    const { request, sources, rulings } = exchange;
    const clock = documents.some(({ block }) => 'context' in block) && options.now;
    // A stream gives the members of a text block in another order.
    const blocks = message.content.map((block) =>
      isTextBlock(block) ? [block.text, block.citations ?? []] : { block },
    );
    const key = JSON.stringify([of.id, blocks, message.stop_reason, exchange.findings, rulings, clock]);
    const known = recent.get(key);
    if (known?.documents === documents) return known.report;
    const report = verifyRun(
      run,
      { request, response: message, sources, findings: exchange.findings, rulings },
      options,
    );
    if (recent.size === REMEMBERED) recent.clear();
    recent.set(key, { documents, report });
    return report;
  };
}
