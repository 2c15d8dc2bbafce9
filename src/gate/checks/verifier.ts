import { isTextBlock } from '../../model/api.ts';
import type { Exchange } from '../../model/exchange.ts';
import type { Report } from '../../model/report.ts';
import { readResponse } from '../../stream/assemble.ts';
import { verify } from '../../verify/verify.ts';
import type { Run } from '../runs.ts';

export type Verifier = (run: Run, exchange: Exchange, now: string | undefined) => Promise<Report>;

/** The runs of a case are checked one after another, so a few are enough. */
const REMEMBERED = 64;

/**
 * For requests that the gate built itself. A short answer is often the same in both modes and in every sample, and
 * is then verified once. Its Report has no origin, and the usage of the first, so it is not for display.
 */
export function sharingVerifier(): Verifier {
  const recent = new Map<string, { documents: Run['documents']; report: Report }>();
  return async ({ of, documents }, exchange, now) => {
    const { message, complete, findings } = readResponse(exchange.response);
    if (!complete || findings.length) return verify(exchange, { now });
    const clock = documents.some(({ block }) => 'context' in block) && now;
    // A stream gives the members of a text block in another order.
    const blocks = message.content.map((block) =>
      isTextBlock(block) ? [block.text, block.citations ?? []] : { block },
    );
    const key = JSON.stringify([of.question, blocks, message.stop_reason, exchange.findings, clock]);
    const known = recent.get(key);
    if (known?.documents === documents) return known.report;
    const { request, sources } = exchange;
    const report = await verify(
      { request, response: message, sources, findings: exchange.findings },
      { now },
    );
    if (recent.size === REMEMBERED) recent.clear();
    recent.set(key, { documents, report });
    return report;
  };
}
