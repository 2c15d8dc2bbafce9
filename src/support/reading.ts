import { withoutOpener } from '../language/clauses.ts';
import { type Phrase, phrase, together } from '../model/messages/phrase.ts';
import type { EntailmentModel, Inference, ModelChooser } from '../model/reader.ts';
import { excerpt } from '../text/excerpt.ts';
import { withoutStop } from '../text/sentences.ts';
import type { Support } from './claim.ts';
import { leavesOut, objectionIn } from './concerns.ts';
import { fullClauses } from './overlap.ts';
import { pairOf, type Query } from './query.ts';
import { scoreOf, signalsOf } from './score.ts';

/** Gives what the model makes of a query, or `undefined` if it is too long to read. */
export type AskReader = (
  query: Query,
) => Promise<{ model: EntailmentModel; inference: Inference } | undefined>;

/** Gathers the queries of one turn of the event loop, so that an answer makes one request with one progress bar. */
export function batchedReader(choose: ModelChooser): AskReader {
  const batches = new Map<
    Query['language'],
    { pairs: Query['pairs']; model: EntailmentModel; inferences: Promise<(Inference | undefined)[]> }
  >();
  return async (query) => {
    const { language } = query;
    let batch = batches.get(language);
    if (!batch) {
      const model = choose(language);
      const pairs: Query['pairs'] = [];
      const inferences = Promise.resolve().then(() => {
        batches.delete(language);
        return model.infer(pairs);
      });
      batch = { pairs, model, inferences };
      batches.set(language, batch);
    }
    const first = batch.pairs.length;
    batch.pairs.push(...query.pairs);
    const own = (await batch.inferences)
      .slice(first, first + query.pairs.length)
      .filter((each) => each !== undefined);
    const [inference] = own.sort((a, b) => b.entails - a.entails);
    return inference && { model: batch.model, inference };
  };
}

/** The log-odds at which the model agrees with a rule that the source says the opposite: 85 in 100. */
const CONTRADICTS = 1.7;

/** The reader's verdict on one clause. */
export async function readClause(query: Query, ask: AskReader): Promise<Support> {
  const answer = await ask(query);
  if (!answer) return { status: 'unchecked', reason: phrase('support.too-long-to-read') };
  const { model, inference } = answer;
  const { doubt, dropped, read } = query;
  const score = scoreOf(signalsOf(query, inference), model.kind);
  const verdict = (status: Support['status'], decidedBy: Support['decidedBy'], reason?: Phrase): Support => {
    const extent = read && phrase('support.read-closest', read);
    const shown = status === 'supported' ? score : Math.min(score, 0.49);
    return {
      status,
      decidedBy,
      model: model.name,
      score: shown,
      reason: reason ? together(reason, extent) : extent,
    };
  };
  const objection = objectionIn(query);
  if (score >= 0.5) return objection ? verdict('weak', 'rule', objection) : verdict('supported', 'reader');
  if (doubt?.conflict && inference.contradicts > CONTRADICTS && query.closeness >= 0.6 && !read)
    return { ...verdict('contradicted', 'rule', doubt.reason), conflict: doubt.conflict };
  if (objection) return verdict('weak', 'rule', objection);
  const clause = withoutStop(withoutOpener(await weakestClause(query, ask)));
  const unshown = phrase('support.not-shown', { clause: excerpt(clause) });
  return verdict('weak', 'reader', together(unshown, doubt?.reason ?? (dropped && leavesOut(dropped))));
}

const MOST_CLAUSES = 4;

/** The clause of an unsupported sentence that the reader scores lowest. */
async function weakestClause(query: Query, ask: AskReader): Promise<string> {
  const { text, pairs } = query;
  const parts = fullClauses(text);
  if (parts.length < 2 || parts.length > MOST_CLAUSES || pairs.length > 1) return text;
  const answers = await Promise.all(
    parts.map((part) => ask({ ...query, pairs: pairs.map(({ premise }) => pairOf(premise, part)) })),
  );
  const beliefs = answers.map((answer) => answer?.inference.entails ?? 0);
  const least = Math.min(...beliefs);
  return least < 0 ? (parts[beliefs.indexOf(least)] as string) : text;
}
