import { type Finding, finding } from '../../model/finding.ts';
import type { Judge, StoredRuling } from '../../model/judge.ts';
import { because, phrase, together } from '../../model/messages/phrase.ts';
import type { Claim } from '../../model/report.ts';
import type { Conflict, Setting, Support } from '../../support/claim.ts';
import { COPIED, decide, isCopied } from '../../support/decide.ts';
import { judgeItem, rulingsOn } from '../../support/rulings.ts';
import { decideSummary } from '../../support/summaries.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { Answer } from '../answer.ts';
import type { Verdict } from '../position/verdict.ts';
import type { Posed } from './assertions.ts';
import { type ReaderOptions, readerFor } from './reader.ts';
import { type WrittenClaim, wrongSection } from './sections.ts';

/** A claim, with what the later checks and its finding need. */
export interface Assessed {
  claim: Claim;
  /** What was judged: the claim as a whole sentence. */
  words: string;
  passages: string[];
  conflict?: Conflict;
}

export interface AssessOptions extends ReaderOptions {
  judge?: Judge;
  rulings?: readonly StoredRuling[];
}

/** Adjusts the verdict on a claim's words when a quote is out of place, or not in the section that it names. */
function withItsCitations(support: Support, written: WrittenClaim, cited: Verdict[]): Support {
  const { status } = support;
  // A moved quote was not read, and it may well show the claim. Its position is the fault.
  if (status === 'weak' && cited.some(({ position }) => position === 'moved'))
    return { status: 'unchecked', reason: phrase('verify.reason.moved') };
  const reason = status !== 'weak' && status !== 'contradicted' && wrongSection(written, cited);
  if (!reason) return support;
  // Only the quote of a web page can be seen, so nothing tells which section it lies in.
  return cited.some(({ at }) => !at)
    ? { status: 'unchecked', reason }
    : { status: 'weak', decidedBy: 'rule', score: 0, reason };
}

/** Judges each claim against the passages cited for it. */
export async function assessClaims(
  answer: Answer,
  verdicts: Verdict[],
  { posed, setting }: { posed: Posed[]; setting: Setting },
  options: AssessOptions,
): Promise<{ assessed: Assessed[]; findings: Finding[]; rulings: StoredRuling[] }> {
  const open = new Set(
    posed.flatMap(({ assertion }) => (assertion && !isCopied(assertion) ? assertion : [])),
  );

  const { judge, rulings: stored = [] } = options;
  const judged =
    judge || stored.length
      ? [...open].filter(({ parts }) => parts.every(({ evidence }) => evidence.length))
      : [];
  const { rulings, problem } = await rulingsOn(
    judged.map((each) => judgeItem(each, setting)),
    stored,
    judge,
  );
  const rulingOn = new Map(judged.map((each, index) => [each, rulings[index]]));

  const reader = readerFor(options);
  const assessed = await Promise.all(
    posed.map(async ({ cut, assertion, summary }): Promise<Assessed> => {
      const { start, end, kind, citations, sentence } = cut;
      const text = answer.text.slice(start, end);
      let support: Support = { status: kind === 'abstention' ? kind : 'no-claim' };
      if (summary) support = await reader.using((ask) => decideSummary(summary, setting, ask));
      else if (assertion)
        support = open.has(assertion)
          ? await reader.using((ask) => decide(assertion, setting, rulingOn.get(assertion), ask))
          : COPIED;
      if (assertion)
        support = withItsCitations(
          support,
          { text, introduction: cut.introduction },
          citations.map((at) => verdicts[at] as Verdict),
        );
      const { conflict, reason, ...rest } = support;
      const verdict = { ...rest, ...(reason && because(reason)) };
      const passages = new Set(citations.flatMap((index) => verdicts[index]?.passage?.text ?? []));
      return {
        claim: { text, span: { start, end }, citations, ...verdict },
        words: sentence,
        passages: [...passages],
        conflict,
      };
    }),
  );
  const findings = reader.findings();
  if (problem !== undefined) {
    const message = together(
      phrase('verify.judge-failed'),
      typeof problem === 'string' ? excerpt(problem, 300) : problem,
    );
    findings.push(finding('judge-failed', { message, path: 'response.content' }));
  }
  return { assessed, findings, rulings: [...new Set(rulings)].filter((each) => each !== undefined) };
}
