import { isRecord } from '../model/api.ts';
import { CitetrailError } from '../model/error.ts';
import type { Exchange } from '../model/exchange.ts';
import { applySeverities, hasError, type SeverityOptions } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { findingsToText } from '../render/terminal/findings.ts';
import { harmless } from '../render/terminal/layout.ts';
import { excerpt } from '../text/excerpt.ts';
import { verify } from '../verify/verify.ts';
import { excuseCaveats } from './checks/caveats.ts';
import { checkExpected } from './checks/expected.ts';
import { KINDS, type Kind } from './report.ts';
import { listed } from './suite/listed.ts';
import type { Cite } from './suite/shape.ts';

/** As in a case of a suite. */
export interface CitedOptions extends SeverityOptions {
  kind?: Kind;
  answer?: string | readonly string[];
  cites?: Cite | readonly Cite[];
}

/** Extend Vitest's or Jest's `Matchers` with this. */
export interface CitationMatchers {
  /** Await it: an Exchange is verified first, and that takes a moment. */
  toBeCited(options?: CitedOptions): Promise<void>;
}

interface MatcherResult {
  pass: boolean;
  message(): string;
}

/**
 * For `expect.extend`. Takes a Report, an Exchange, or the result of `ask`. It passes when a gate of this one
 * answer would. A Report is judged at once, so a forgotten `await` cannot hide its failure.
 */
export function toBeCited(
  received: unknown,
  options: CitedOptions = {},
): MatcherResult | Promise<MatcherResult> {
  assertOptions(options);
  const report = Object(received).report ?? received;
  if (isRecord(report) && Array.isArray(report.claims)) return judge(report as unknown as Report, options);
  return verify(received as Exchange).then((verified) => judge(verified, options));
}

function judge(
  verified: Report,
  { kind = 'direct', answer, cites, strict, rules }: CitedOptions,
): MatcherResult {
  const report = excuseCaveats(verified, kind);
  const expect = { answer: [...listed(answer)], cites: [...listed(cites)] };
  const unmet = report.complete ? checkExpected(report, { kind, expect }).findings : [];
  // The gate's coverage threshold is 100%, which for one answer makes an uncited sentence an error.
  const findings = applySeverities([...unmet, ...report.findings], {
    strict,
    rules: { 'uncited-claim': 'error', ...rules },
  });
  const pass = report.complete && !hasError(findings);
  const shown = (): string => `"${harmless(excerpt(report.answer, 300))}"`;
  return {
    pass,
    message: () =>
      pass
        ? `Expected the answer not to be cited, but it is: ${shown()}`
        : `Expected the answer to be cited: ${shown()}\n\n${findingsToText(findings)}`,
  };
}

/** A misspelt key would expect nothing, and so always pass. */
function assertOptions(options: CitedOptions): void {
  const unknown = (given: object, keys: string): string[] =>
    Object.keys(given).filter((key) => !keys.split(' ').includes(key));
  const [wrong] = [
    ...unknown(options, 'kind answer cites strict rules'),
    ...listed(options.cites).flatMap((cite) => unknown(cite, 'document quote page block')),
    ...(options.kind && !KINDS.includes(options.kind) ? [options.kind] : []),
  ];
  if (wrong === undefined) return;
  throw new CitetrailError('invalid-option', `toBeCited does not know "${wrong}".`, {
    next: 'Give kind, answer, and cites with a document, quote, page or block.',
  });
}
