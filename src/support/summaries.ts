import { checkFigures } from '../figures/check.ts';
import { withGrammar } from '../language/grammar.ts';
import { sentences } from '../text/sentences.ts';
import { type Evidence, plainEvidence, type Setting, type Support } from './claim.ts';
import { supportByFigures } from './decide.ts';
import { oneLine } from './overlap.ts';
import { passageOf } from './premise.ts';
import { plainQuery, type Query, withStop, workedOut } from './query.ts';
import type { AskReader } from './reading.ts';
import { scoreOf, signalsOf } from './score.ts';
import { isVerbatim } from './verbatim.ts';

/** An uncited sentence or clause, and what in the answer could excuse it. */
export interface Summary {
  text: string;
  leadIn: string;
  /** What the rest of its own sentence cites. */
  beside: Evidence[];
  /** The answer's cited claims, each on a line of its own. */
  said: Evidence;
}

export const saidIn = (claims: string[]): Evidence => plainEvidence(claims.map(withStop).join('\n\n'));

const UNCITED: Support = { status: 'uncited' };
const LENGTH = 600;

/** What our own code makes of it: a verdict, or else the query for the reader. */
export function stepForSummary(
  { text, leadIn, beside, said }: Summary,
  { question, cited }: Setting,
): { support: Support } | { query: Query; isDenial?: boolean; working?: string[] } {
  if (!said.text || text.length > LENGTH) return { support: UNCITED };
  if (isVerbatim(text, [said]))
    return { support: { status: 'no-claim', reason: 'It repeats a cited sentence.' } };
  const grammar = withGrammar(text);
  const bare = grammar.yesOrNo.exec(grammar.text);
  if (bare) {
    const asked = statementOf(question);
    return asked ? { query: plainQuery(asked, [said.text]), isDenial: !bare[1] } : { support: UNCITED };
  }
  const figures = checkFigures({ text, leadIn, quotes: beside, question, others: cited });
  const { verdict, working } = figures;
  if (verdict === 'proven' || (verdict === 'conflict' && (working?.length || beside.length)))
    return { support: supportByFigures(figures) ?? UNCITED };
  const isRepeated = (): boolean =>
    ['agree', 'proven'].includes(checkFigures({ text, leadIn, quotes: [said], question }).verdict);
  if ((verdict === 'unshown' || verdict === 'conflict') && !isRepeated()) return { support: UNCITED };
  return {
    query: plainQuery(
      text,
      [...beside.map(passageOf), said.text, ...(verdict === 'agree' ? workedOut(text, figures) : [])],
      grammar.inSummary,
    ),
    working: verdict === 'agree' ? working : undefined,
  };
}

/** The user's one question, as the statement that a yes would make. */
function statementOf(question: string): string | undefined {
  const asked = question.slice(-LENGTH);
  const [only, another] = sentences(asked)
    .map(({ start, end }) => oneLine(asked.slice(start, end)))
    .filter((each) => /[?？吗]$/.test(each));
  if (!only || another) return undefined;
  const { text, asking } = withGrammar(only);
  return text.replace(asking, '');
}

/** An uncited sentence is no fault when it follows from the cited ones. A sum over cited figures is checked. */
export async function decideSummary(
  summary: Summary,
  setting: Setting,
  ask: AskReader | undefined,
): Promise<Support> {
  const step = stepForSummary(summary, setting);
  if ('support' in step) return step.support;
  const { query, isDenial, working } = step;
  const answer = await ask?.(query);
  if (!answer) return { ...UNCITED, working };
  const { model, inference } = answer;
  const follows =
    isDenial === undefined
      ? scoreOf(signalsOf(query, inference), model.kind, 'summary') >= 0.5
      : (isDenial ? inference.contradicts : inference.entails) > 0;
  if (!follows) return { ...UNCITED, working };
  const by = { decidedBy: 'reader', model: model.name } as const;
  return working?.length
    ? { status: 'supported', ...by, working }
    : { status: 'no-claim', ...by, reason: 'It follows from the cited sentences.' };
}
