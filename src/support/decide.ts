import { examineFigures, type FigureCheck, type Reconsider } from '../figures/check.ts';
import { has, withGrammar } from '../language/grammar.ts';
import type { StoredRuling } from '../model/judge.ts';
import { phrase } from '../model/messages/phrase.ts';
import type { Assertion, Evidence, Setting, Support } from './claim.ts';
import { type Concerns, concernsAbout, NO_CONCERNS, objectionIn } from './concerns.ts';
import { withReader } from './meanings.ts';
import { tokenCount } from './overlap.ts';
import { type Query, queryFor, respelled } from './query.ts';
import { type AskReader, readClause } from './reading.ts';
import { supportByRuling } from './rulings.ts';
import { surroundingsOf } from './surroundings.ts';
import { isVerbatim } from './verbatim.ts';

/** In characters. A longer claim is left unchecked. */
const CLAIM_LENGTH = 2000;
/** In tokens. The wording rules skip longer evidence, in which some sentence would match the claim by chance. */
const RULED_SIZE = 300;

/** Is all of the claim in its passages, word for word? Then nothing else need look at it. */
export function isCopied({ text, parts }: Assertion): boolean {
  return (
    parts.every((part) => isVerbatim(part.text, part.evidence)) ||
    (parts.length > 1 &&
      isVerbatim(
        text,
        parts.flatMap((part) => part.evidence),
      ))
  );
}

export const COPIED: Support = { status: 'consistent', decidedBy: 'verbatim', score: 1 };

/** What is known of a clause before the model runs: a verdict, or else the query for the reader. */
export type ClauseStep = (
  | { support: Support }
  | { concerns: Concerns; query(): Query; working?: string[] }
) & {
  /** The same step, once the reader has said what the figures in doubt stand for, or those that were found. */
  reconsider?: (ask: AskReader) => Promise<ClauseStep>;
  reconsiderFound?: (ask: AskReader) => Promise<ClauseStep>;
};

export function stepsFor(claim: Assertion, setting: Setting): ClauseStep[] {
  return claim.parts.map(({ text, evidence }): ClauseStep => {
    if (!evidence.length)
      return {
        support: {
          status: 'weak',
          decidedBy: 'rule',
          score: 0,
          reason: phrase('support.not-in-place'),
        },
      };
    if (claim.parts.length > 1 && isVerbatim(text, evidence)) return { support: COPIED };
    if (text.length > CLAIM_LENGTH)
      return { support: { status: 'unchecked', reason: phrase('support.too-long') } };
    const { question, cited } = setting;
    const stepWith = (figures: FigureCheck, model?: string): ClauseStep => {
      const isRespelledCopy = figures.verdict === 'agree' && isVerbatim(respelled(text, figures), evidence);
      const support = supportByFigures(isRespelledCopy ? { ...figures, verdict: 'proven' } : figures);
      if (support) return { support: { ...support, model } };
      const concerns = concernsIn(text, evidence, claim);
      const query = (): Query => queryFor(text, evidence, figures, concerns, question);
      return { concerns, query, working: figures.working };
    };
    const found = examineFigures({ text, leadIn: claim.leadIn, quotes: evidence, question, others: cited });
    const stepAfter = (reconsider?: Reconsider): ClauseStep['reconsider'] =>
      reconsider &&
      (async (ask) => {
        const { figures, model } = await withReader(reconsider, text, question, ask);
        return stepWith(figures, model);
      });
    return {
      ...stepWith(found.check),
      reconsider: stepAfter(found.reconsider),
      reconsiderFound: stepAfter(found.reconsiderFound),
    };
  });
}

function concernsIn(
  text: string,
  evidence: Evidence[],
  { leadIn, nearby, text: sentence }: Assertion,
): Concerns {
  // A neighbouring sentence can supply a condition only if it states one: mentioning the manager is not requiring the
  // manager's approval.
  const beside = has('condition', nearby) || withGrammar(nearby).force.required.test(nearby) ? nearby : '';
  const passage = evidence
    .map((each) => surroundingsOf(each).opening + each.text + surroundingsOf(each).ending)
    .join('\n\n');
  return tokenCount(passage) > RULED_SIZE
    ? NO_CONCERNS
    : concernsAbout(text, passage, `${leadIn} ${beside} ${sentence}`);
}

export function supportByFigures({ verdict, reason, conflict, working }: FigureCheck): Support | undefined {
  const by = { decidedBy: 'figures', reason, working } as const;
  if (verdict === 'proven') return { status: 'supported', score: 1, ...by };
  if (verdict === 'unshown') return { status: 'weak', score: 0, ...by };
  if (verdict !== 'conflict' || !conflict) return undefined;
  return {
    status: 'contradicted',
    score: 0,
    ...by,
    conflict: { kind: 'quantity', expected: conflict.expected, found: conflict.found },
  };
}

const WORST_FIRST: Support['status'][] = ['contradicted', 'weak', 'unchecked', 'supported', 'consistent'];

/** A sentence gets the status of its worst clause. */
function worstOf(supports: Support[]): Support {
  const rank = ({ status, score = 0 }: Support): number => WORST_FIRST.indexOf(status) + score / 2;
  const working = supports.flatMap((each) => each.working ?? []);
  return {
    ...supports.reduce((worst, each) => (rank(each) < rank(worst) ? each : worst)),
    working: working.length ? working : undefined,
  };
}

/** The verdict when there is no reader. A wording rule can make a claim weak, but never supported or contradicted. */
function verdictWithoutReader(concerns: Concerns): Support {
  const reason = objectionIn(concerns) ?? concerns.doubt?.reason;
  return reason
    ? { status: 'weak', decidedBy: 'rule', reason }
    : { status: 'unchecked', reason: phrase('support.unread') };
}

async function verdictOn(
  step: ClauseStep,
  { partial }: Assertion,
  ask: AskReader | undefined,
): Promise<Support> {
  if ('support' in step) return step.support;
  const read = ask ? await readClause(step.query(), ask) : verdictWithoutReader(step.concerns);
  // The reader may doubt the clause because it has the value of another item or year.
  const again = ask && read.status === 'weak' && !partial ? await step.reconsiderFound?.(ask) : undefined;
  const isMisplaced = again && 'support' in again && again.support.status === 'contradicted';
  return isMisplaced ? again.support : { ...read, working: step.working };
}

/** The verdict on a cited claim that is not copied: by the judge if it has ruled, else by figures, else by the reader. */
export async function decide(
  claim: Assertion,
  setting: Setting,
  ruling: StoredRuling | undefined,
  ask: AskReader | undefined,
): Promise<Support> {
  const steps = await Promise.all(
    stepsFor(claim, setting).map((step) => (ask && !ruling && step.reconsider ? step.reconsider(ask) : step)),
  );
  const settled = steps.flatMap((step) => ('support' in step ? step.support : []));
  const hasConflict = settled.some(({ status }) => status === 'contradicted');
  // Two rulings are set aside. Unless the judge finds support, a conflict of figures stands, as the more exact
  // finding. And "unsupported" means little when part of the evidence cannot be seen.
  const isRuled =
    ruling &&
    (ruling.verdict === 'supported' || !hasConflict) &&
    !(ruling.verdict === 'unsupported' && claim.partial);
  if (isRuled && claim.parts.every(({ evidence }) => evidence.length)) return supportByRuling(ruling);
  if (hasConflict) {
    const worst = worstOf(settled);
    // When part of the evidence cannot be seen, the claim's figure may be in that part.
    return claim.partial ? { ...worst, status: 'weak', conflict: undefined } : worst;
  }
  const support = worstOf(await Promise.all(steps.map((step) => verdictOn(step, claim, ask))));
  if (support.status !== 'weak' || !claim.partial) return support;
  return {
    status: 'unchecked',
    reason: phrase('support.partly-hidden'),
  };
}
