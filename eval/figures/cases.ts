import { readFileSync } from 'node:fs';
import { exchange, quoting, says, textDoc } from '../../test/exchanges.ts';

/** A claim with figures, and the parts of a source that it cites. */
export interface Case {
  kind: string;
  truth: boolean;
  claim: string;
  source: string;
  quotes: string[];
  question?: string;
  layout?: string;
  /** How its worked-out figure follows from the others. */
  working?: string;
  /** The same figures, with a word that makes the claim false. */
  misworded?: string;
}

/** Synthetic and model-labelled claims, all of which were used for tuning. */
export const WRITTEN_SETS = ['tuning.txt', 'filings.txt', 'lists.txt', 'derived.txt'];
/** One case for each kind of sum. Each true claim must be worked out, and no false one. */
export const SUMS_SET = 'sums.txt';
/** One case for each kind of value, header and place. Each true claim must pass, and each false one be contradicted. */
export const PLACES_SET = 'places.txt';
/** Claims as an answer words them, written without sight of the code and then used for tuning. */
export const EVERYDAY_SET = 'everyday.txt';
/** More of the same, which no adapter was trained on. They set how sure the reader must be of a figure's meaning. */
export const MEANINGS_SET = 'meanings.txt';
/** These are only ever scored. */
export const UNTUNED_SETS = { everyday: '../held-out/figures.txt', hard: 'untuned.txt' };

const WORKING = /\s*⟦(.*)⟧\s*$/;
const READINGS = /\{(.*)\|(.*)\}/;

/**
 * Cases between empty lines. Source lines start with ">" when they are cited and ":" when not. Then come the user's
 * question after "?", true claims after "=" and false ones after "!". A claim may end with its working in ⟦ ⟧, and
 * `{a|b}` in a true one gives its words and wrong ones.
 */
export function writtenCases(file: string): Case[] {
  const text = readFileSync(new URL(file, import.meta.url), 'utf8');
  return text.split(/\n\n+/).flatMap((block) => {
    const marked = (marks: string) => block.split('\n').filter((line) => line && marks.includes(line[0]));
    const [source, quotes, [question]] = ['>:', '>', '?'].map((marks) =>
      marked(marks).map((line) => line.slice(2)),
    );
    return marked('=!').map((line) => {
      const text = line.slice(2).replace(WORKING, '');
      return {
        kind: file,
        truth: line[0] === '=',
        claim: text.replace(READINGS, '$1'),
        misworded: READINGS.test(text) ? text.replace(READINGS, '$2') : undefined,
        working: WORKING.exec(line)?.[1],
        source: source.join('\n'),
        quotes,
        question,
      };
    });
  });
}

/** A false case for each that has wrong words. */
export const miswordedOf = (cases: Case[]): Case[] =>
  cases.flatMap((each) => (each.misworded ? { ...each, claim: each.misworded, truth: false } : []));

/** A case's quotes, each in its place in the source. */
export const quotesOf = ({ source, quotes }: Case) =>
  quotes.map((text) => {
    const start = source.indexOf(text);
    const end = start + text.length;
    return {
      text,
      around: (length: number) => ({
        before: source.slice(Math.max(0, start - length), start),
        after: source.slice(end, end + length),
      }),
    };
  });

export function exchangeOf({ claim, source, quotes, question }: Case) {
  const subject = exchange(
    [textDoc(source)],
    [says(claim, ...quotes.map((quote) => quoting(source, quote)))],
  );
  if (question) subject.request.messages[0].content.at(-1).text = question;
  return subject;
}
