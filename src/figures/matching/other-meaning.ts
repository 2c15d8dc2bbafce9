// Words which show that a claim is about something other than a source's figure, so that the two are not compared.
import { cueIn, says } from '../../language/figure-cues.ts';
import type { Figure } from '../places/figure.ts';
import { hasWord, type Word } from '../places/words.ts';
import type { CheckContext } from './context.ts';
import { allWords, subjectOf } from './naming.ts';

/** Does the claim call its figure an average, a net amount or the like, where the sources have no such word? */
export function hasModifier(
  stated: Figure,
  sources: readonly Figure[],
  excused?: (word: string) => boolean,
): boolean {
  const known = sources
    .map(({ sentence, phrase, cell }) => `${sentence?.text ?? phrase} ${cell?.heading ?? ''}`)
    .join(' ')
    .toLowerCase();
  let rest = stated.phrase.toLowerCase();
  for (let match = cueIn('modifier', rest); match; match = cueIn('modifier', rest)) {
    const [word] = match;
    const isRate =
      stated.quantity.per &&
      sources.some(({ quantity, cell }) => quantity.per || !cell) &&
      says('each', word);
    if (!known.includes(word.replace(/(?<=...)(?:e[sd]?|ings?)$/, '')) && !isRate && !excused?.(word))
      return true;
    rest = rest.slice(match.index + word.length);
  }
  return false;
}

const isContent = ({ weight, stem }: Word): boolean => weight === 1 && !/^\d/.test(stem);

/** "Operating expenses" for the row "Operating income": a word may be added or dropped, but not exchanged. */
function exchangesWord(stated: Figure, sources: readonly Figure[], { titleWords }: CheckContext): boolean {
  const claimed = [...allWords(stated), ...(stated.sentence?.words ?? [])];
  return (
    subjectOf(stated.words).some(
      (word) => isContent(word) && !hasWord([...titleWords, ...sources.flatMap(allWords)], word),
    ) &&
    sources.some(({ cell }) =>
      subjectOf(cell?.rowWords ?? []).some((word) => isContent(word) && !hasWord(claimed, word)),
    )
  );
}

/** `sources` is the figure that the claim seems to name, or the terms of the sum. `excused` picks the sum's own words. */
export function mayMeanOther(
  stated: Figure,
  sources: readonly Figure[],
  context: CheckContext,
  excused?: (word: string) => boolean,
): boolean {
  return hasModifier(stated, sources, excused) || exchangesWord(stated, sources, context);
}
