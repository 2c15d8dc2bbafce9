import { checkFigures } from '../figures/check.ts';
import { has, withGrammar } from '../language/grammar.ts';
import { phrase } from '../model/messages/phrase.ts';
import type { Inference } from '../model/reader.ts';
import { sentences } from '../text/sentences.ts';
import { type Evidence, plainEvidence, type Setting, type Support } from './claim.ts';
import { supportByFigures } from './decide.ts';
import { doubtAbout } from './doubts.ts';
import { oneLine } from './overlap.ts';
import { passageOf } from './premise.ts';
import { plainQuery, type Query, spelledOutQuery, withStop } from './query.ts';
import type { AskReader } from './reading.ts';
import { scoreOf, signalsOf } from './score.ts';
import { isVerbatim } from './verbatim.ts';

/** An uncited sentence or clause, with the cited parts of the answer that it may follow from. */
export interface UncitedClause {
  text: string;
  leadIn: string;
  /** What the rest of its own sentence cites. */
  beside: Evidence[];
  /** The answer's cited claims, each on a line of its own. */
  said: Evidence;
  /** It is the "Yes" or "No" before a cited sentence. That needs no citation, unless the sentence says the opposite. */
  opensSentence?: boolean;
}

export const claimsAsEvidence = (claims: string[]): Evidence =>
  plainEvidence(claims.map(withStop).join('\n\n'));

const UNCITED: Support = { status: 'uncited' };
const LENGTH = 600;

/** Checks an uncited clause without the model. Gives a verdict, or else the query for the reader. */
export function stepForSummary(
  { text, leadIn, beside, said, opensSentence }: UncitedClause,
  { question, cited }: Setting,
): { support: Support } | { query: Query; isDenial?: boolean; working?: string[] } {
  if (!said.text || text.length > LENGTH) return { support: UNCITED };
  if (isVerbatim(text, [said])) return { support: { status: 'no-claim', reason: phrase('support.repeats') } };
  const grammar = withGrammar(text);
  const bare = grammar.yesOrNo.exec(grammar.text);
  if (bare) {
    const asked = statementOf(question);
    if (!asked) return { support: opensSentence ? { status: 'no-claim' } : UNCITED };
    return { query: plainQuery(asked, [said.text]), isDenial: !bare[1] };
  }
  const figures = checkFigures({ text, leadIn, quotes: beside, question, others: cited });
  const { verdict, working, workedOut } = figures;
  if (verdict === 'proven' || (verdict === 'conflict' && (working?.length || beside.length)))
    return { support: supportByFigures(figures) ?? UNCITED };
  const isRepeated = (): boolean =>
    ['agree', 'proven'].includes(checkFigures({ text, leadIn, quotes: [said], question }).verdict);
  if ((verdict === 'unshown' || verdict === 'conflict') && !isRepeated()) return { support: UNCITED };
  if (verdict === 'agree' && workedOut) {
    const quotes = [...workedOut.quotes, said];
    return { query: spelledOutQuery({ ...workedOut, quotes }, text, question), working };
  }
  return {
    query: plainQuery(text, [...beside.map(passageOf), said.text], grammar.inSummary),
    working: verdict === 'agree' ? working : undefined,
  };
}

/**
 * Turns the user's question into a statement: "Are pets allowed?" into "Pets are allowed". Undefined unless there is
 * exactly one question.
 */
function statementOf(question: string): string | undefined {
  const asked = question.slice(-LENGTH);
  const [only, another] = sentences(asked)
    .map(({ start, end }) => oneLine(asked.slice(start, end)))
    .filter((each) => /[?？吗]$/.test(each));
  if (!only || another) return undefined;
  const { text, asStatement } = withGrammar(only);
  return asStatement(text);
}

/** An uncited sentence is no fault when it follows from the cited ones. A sum over cited figures is checked. */
export async function decideSummary(
  summary: UncitedClause,
  setting: Setting,
  ask: AskReader | undefined,
): Promise<Support> {
  const step = stepForSummary(summary, setting);
  if ('support' in step) return step.support;
  const { query, isDenial, working } = step;
  const answer = await ask?.(query);
  if (isDenial !== undefined) return decideReply(summary, query, isDenial, answer?.inference);
  if (!answer) return { ...UNCITED, working };
  const { model, inference } = answer;
  if (scoreOf(signalsOf(query, inference), model.kind, 'summary') < 0.5) return { ...UNCITED, working };
  const by = { decidedBy: 'reader', model: model.name } as const;
  return working?.length
    ? { status: 'supported', ...by, working }
    : { status: 'no-claim', ...by, reason: phrase('support.follows') };
}

/** "Yes" is right if the cited claims imply the question as a statement, and "No" if they contradict it. */
function decideReply(
  { said, opensSentence }: UncitedClause,
  query: Query,
  isDenial: boolean,
  inference: Inference | undefined,
): Support {
  // With no reader, the cited claims can settle it only if they use the question's own words.
  const isAlike = query.overlap?.share === 1 && !has('condition', said.text);
  const isDenied = doubtAbout(query.text, said.text)?.conflict?.kind === 'negation';
  const [yes, no] = inference
    ? [inference.entails > 0, inference.contradicts > 0]
    : [isAlike && !has('negation', said.text), isDenied];
  const [agrees, disagrees] = isDenial ? [no, yes] : [yes, no];
  if (disagrees) return { ...UNCITED, reason: phrase('support.opposite') };
  return opensSentence || (inference && agrees) ? { status: 'no-claim' } : UNCITED;
}
