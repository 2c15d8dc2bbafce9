// Labelled data in the very form in which `support/` hands it to the model, for training and for calibration.
import { openSources } from '../src/sources/open.ts';
import { isCopied, stepsFor } from '../src/support/decide.ts';
import type { Query } from '../src/support/query.ts';
import { stepForSummary } from '../src/support/summaries.ts';
import { questionOf, readAnswer } from '../src/verify/answer.ts';
import { checkPosition } from '../src/verify/position/position.ts';
import { poseClaims } from '../src/verify/support/assertions.ts';
import { dataOf } from './data/index.ts';
import { type Split, withSlip } from './data/sample.ts';

export interface Example {
  set: string;
  use: 'cited' | 'summary';
  kind?: string;
  truth: boolean;
  /** A false claim of several sentences is false in at least one of these, and the label does not say which. */
  queries: Query[];
}

async function queriesOf(exchange): Promise<{ use: Example['use']; query: Query }[]> {
  const answer = readAnswer(exchange.response);
  const sources = await openSources(exchange);
  const verdicts = await Promise.all(
    answer.citations.map(({ raw, path }) => checkPosition(raw, path, sources, 0)),
  );
  const { posed, setting } = poseClaims(answer, verdicts, questionOf(exchange.request) ?? '');
  return posed.flatMap(({ assertion, summary }) => {
    const steps = summary
      ? [stepForSummary(summary, setting)]
      : assertion && !isCopied(assertion)
        ? stepsFor(assertion, setting)
        : [];
    return steps.flatMap((step) =>
      'query' in step && step.isDenial === undefined
        ? { use: summary ? 'summary' : 'cited', query: summary ? step.query : step.query() }
        : [],
    );
  });
}

export async function examplesOf(split: Split, dir: string): Promise<Example[]> {
  const { answers, rows } = dataOf(split, dir);
  const examples: Example[] = [];
  for (const { set, kind, truth, exchange } of rows) {
    const queries = (await queriesOf(exchange)).map(({ query }) => query);
    if (queries.length) examples.push({ set, use: 'cited', kind, truth, queries });
  }
  for (const answer of answers) {
    const { set } = answer;
    const sound = await queriesOf(answer.exchange);
    examples.push(...sound.map(({ use, query }) => ({ set, use, truth: true, queries: [query] })));
    for (const slip of answer.slips) {
      const use = answer.exchange.response.content[slip.block].citations ? 'cited' : 'summary';
      const changed = (await queriesOf(withSlip(answer, slip))).filter(
        (each) => each.use === use && sound.every(({ query }) => query.text !== each.query.text),
      );
      if (changed.length)
        examples.push({
          set,
          use,
          kind: slip.kind,
          truth: false,
          queries: changed.map(({ query }) => query),
        });
    }
  }
  return examples;
}
