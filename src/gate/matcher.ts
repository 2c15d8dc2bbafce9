import { isRecord } from '../model/api.ts';
import { refuseOption } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import type { Report } from '../model/report.ts';
import { findingsToText } from '../render/terminal/findings.ts';
import { harmless } from '../render/terminal/layout.ts';
import { excerpt } from '../text/excerpt.ts';
import { refuseUnknown } from '../text/unknown-keys.ts';
import { type VerifyOptions, verifyWith } from '../verify/verify.ts';
import { exemptCaveats, policyFor } from './checks/caveats.ts';
import type { Expected } from './checks/expectation.ts';
import { checkExpected } from './checks/expected.ts';
import { concludeAnswer } from './checks/verdict.ts';
import { type CaseKind, KINDS } from './report.ts';
import { listed } from './suite/listed.ts';
import { suggest } from './suite/mistake.ts';
import type { Cite } from './suite/shape.ts';

/** `kind`, `answer` and `cites` are as in a case of a suite, and the rest as for `verify`. */
export interface CitedOptions extends Pick<VerifyOptions, 'strict' | 'rules' | 'reader' | 'judge' | 'now'> {
  kind?: CaseKind;
  answer?: string | readonly string[];
  cites?: Cite | readonly Cite[];
}

/** Extend Vitest's or Jest's `Matchers` with this. */
export interface CitationMatchers {
  /** Await it: an Exchange is verified first, and that takes a moment. */
  toBeCited(options?: CitedOptions): Promise<void>;
}

export interface MatcherResult {
  pass: boolean;
  message(): string;
}

/**
 * For `expect.extend`. Takes a Report, an Exchange, or the result of `ask`, and passes only when the outcome is
 * `passed`. A Report is matched at once, so a forgotten `await` cannot hide its failure.
 */
export function toBeCited(
  received: unknown,
  options: CitedOptions = {},
): MatcherResult | Promise<MatcherResult> {
  assertOptions(options);
  const { kind = 'direct', answer, cites, reader, judge, now } = options;
  const expected = { kind, expect: { answer: [...listed(answer)], cites: [...listed(cites)] } };
  const { report = received, exchange = received } = Object(received);
  if (isReport(report)) {
    const [asked] = Object.entries({ reader, judge, now }).find(([, value]) => value !== undefined) ?? [];
    // Verifying again would lose this Report's judge, local copies and decisions. So the policy's one step is
    // applied to a copy of it.
    if (!asked) return match({ ...report, ...exemptCaveats(report, expected) }, expected, options);
    if (exchange === received)
      refuseOption(phrase('gate.matcher.checked', { option: asked }), phrase('gate.matcher.checked.next'));
  }
  return verifyWith(policyFor(expected), exchange, { reader, judge, now }).then((verified) =>
    match(verified, expected, options),
  );
}

const isReport = (value: unknown): value is Report => isRecord(value) && Array.isArray(value.claims);

function match(report: Report, expected: Expected, { strict, rules }: CitedOptions): MatcherResult {
  const unmet = report.complete ? checkExpected(report, expected).findings : [];
  const { outcome, findings } = concludeAnswer(
    { ...report, findings: [...unmet, ...report.findings] },
    expected.kind,
    { strict, rules },
  );
  const pass = outcome === 'passed';
  const shown = (): string => `"${harmless(excerpt(report.answer, 300))}"`;
  return {
    pass,
    message: () =>
      pass
        ? `Expected the answer not to be cited, but it is: ${shown()}`
        : `Expected the answer to be cited: ${shown()}\n\n${findingsToText(findings)}`,
  };
}

const isBlank = (value: unknown): boolean => String(value ?? '').trim() === '';

/** A misspelt or empty expectation would expect nothing, and so always pass. */
function assertOptions(options: CitedOptions): void {
  if (!isRecord(options as unknown))
    refuseOption(phrase('gate.matcher.options'), phrase('gate.matcher.options.next'));
  refuseUnknown('toBeCited', options, [
    'kind',
    'answer',
    'cites',
    'strict',
    'rules',
    'reader',
    'judge',
    'now',
  ]);
  const { kind = 'direct', answer, cites } = options;
  if (!KINDS.includes(kind))
    refuseOption(phrase('gate.matcher.kind', { kind }), suggest(String(kind), KINDS));
  if (answer !== undefined && (isBlank(answer) || listed(answer).some(isBlank)))
    refuseOption(phrase('gate.key-empty', { name: 'answer' }), phrase('gate.matcher.answer.next'));
  if (answer !== undefined && kind === 'unanswerable')
    refuseOption(phrase('gate.matcher.unanswerable'), phrase('gate.matcher.unanswerable.next'));
  if (cites === undefined) return;
  const next = phrase('gate.matcher.cites.next');
  if (!listed(cites).length) refuseOption(phrase('gate.key-empty', { name: 'cites' }), next);
  for (const cite of listed(cites)) {
    if (!isRecord(cite)) refuseOption(phrase('gate.matcher.cite-shape'), next);
    refuseUnknown(phrase('gate.matcher.cite'), cite, ['document', 'quote', 'page', 'block']);
    const given = Object.values(cite).filter((value) => value !== undefined);
    if (!given.length || given.some(isBlank)) refuseOption(phrase('gate.matcher.cite-empty'), next);
  }
}
