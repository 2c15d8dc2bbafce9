import { explainQuote } from '../figures/check.ts';
import { has, withGrammar } from '../language/grammar.ts';
import { tokenize } from '../language/tokens.ts';
import type { Evidence } from './claim.ts';
import { glossary, glossed, speakerIn } from './definitions.ts';
import { oneLine, termsOf } from './overlap.ts';
import { headingOf, MARKER, surroundingsOf } from './surroundings.ts';

/** A passage as a whole thought: a row with its header, an item with its lead-in, a fragment with its start. */
export function passageOf(evidence: Evidence): string {
  const explained = explainQuote(evidence);
  return explained === evidence.text
    ? surroundingsOf(evidence).opening + explained.replace(MARKER, '')
    : explained;
}

/**
 * The claim's subject, when the passage calls it "it" and the text before names it. Only these few words are lent, so
 * that a fact from the sentence before cannot pass as cited.
 */
function referentOf(evidence: Evidence, claim: string): string {
  if (!has('pronoun', evidence.text.slice(0, 80))) return '';
  const [before, quoted] = [surroundingsOf(evidence).before, evidence.text.slice(0, 2000)].map(
    (text) => new Set(tokenize(text).words.map(({ word }) => word.key)),
  );
  const { words } = tokenize(claim.slice(0, 200));
  const end = words.findIndex(
    ({ word, index }, at) =>
      !before?.has(word.key) || quoted?.has(word.key) || (at > 0 && index > (words[at - 1]?.index ?? 0) + 1),
  );
  const subject = words.slice(0, end < 0 ? 0 : Math.min(end, words[0]?.weight === 1 ? 3 : 6));
  return subject.reduce((sum, { weight }) => sum + weight, 0) >= 1
    ? claim.slice(subject[0]?.start, subject.at(-1)?.end)
    : '';
}

const TITLE_LENGTH = 100;
const unique = (texts: (string | undefined)[]): string[] =>
  [...new Set(texts.map((text) => oneLine(text ?? '').slice(0, TITLE_LENGTH)))].filter(Boolean);

/** What the reader is given for a claim: a line of context, and the passages with their terms explained. */
export function premiseOf(
  evidence: Evidence[],
  claim: string,
  question: string,
): { context: string; passages: string[] } {
  const speaker = speakerIn(question);
  const { youAre, text, addressee } = withGrammar(claim);
  const first = evidence.slice(0, 3);
  const topics = unique([
    ...first.map(({ title }) => title),
    ...first.map(headingOf),
    ...first.map((each) => referentOf(each, claim)),
  ]);
  const who =
    speaker && (addressee.test(text) || [...termsOf(speaker)].some((term) => termsOf(claim).has(term)))
      ? `${youAre(speaker)} `
      : '';
  return {
    context: `${who}${topics.length ? `${topics.join(' / ')}: ` : ''}`,
    passages: evidence.map((each) => glossed(passageOf(each), each, claim, speaker)),
  };
}

/** The same for a judge, which can take it in plain words. */
export function contextOf(evidence: Evidence[], claim: string, question: string): string[] {
  const speaker = speakerIn(question);
  const lines = evidence.flatMap((each) => {
    const heading = headingOf(each);
    const { ending } = surroundingsOf(each);
    const referent = referentOf(each, claim);
    return [
      each.title && `Source: ${each.title}`,
      heading && `Heading: ${heading}`,
      referent && `The passage is about: ${referent}`,
      ending.trim() && `The cited sentence goes on: ${oneLine(ending)}`,
      ...glossary(each, speaker).map(({ term, names }) => `"${term}" is ${names.join(', ')}`),
    ];
  });
  return [...new Set([...lines, speaker && `"You" is the user: ${speaker}`])].filter(
    (line): line is string => !!line,
  );
}
