import { type Indexed, pairOf, substituteFor } from '../figures/alignment.ts';
import { type Token, wordsAt } from '../language/tokens.ts';

/** Words that agree in this many first letters are taken for forms of one word. */
const ROOT = 5;
const PRONOUN = /\b(?:it|its|they|their|he|she|his|her|we|our|this|these|such)\b|[其该它他她此本]/i;

/** The claim's words that the evidence lacks. `referents` gives the text that tells what "it" is. */
export function lackingWords(claim: Indexed, evidence: Indexed, referents?: () => string): Token[] {
  const lacking = claim.words.filter((token, index) => !isFound(token, index, claim, evidence));
  if (!lacking.length) return lacking;
  const subject = PRONOUN.test(evidence.text.slice(0, 300))
    ? claim.words.slice(0, claim.language === 'zh' ? 6 : 3)
    : [];
  const opening = openingName(claim);
  let before: string | undefined;
  return lacking.filter((token) => {
    const isName = token.name || opening.includes(token);
    if (isName && isPartOfFoundName(token, claim, evidence)) return false;
    if (opening.includes(token) && leavesSubjectOpen(claim, evidence)) return false;
    if (!referents || !(isName || subject.includes(token) || (token.index === 0 && token.weight === 1)))
      return true;
    before ??= referents().toLowerCase();
    return !before.includes(wordsAt(claim, [token]).toLowerCase());
  });
}

const roots = new WeakMap<Indexed, Set<string>>();

function isFound(token: Token, index: number, claim: Indexed, evidence: Indexed): boolean {
  const { id, key } = token.word;
  if (!evidence.places.has(id)) {
    if (key.length < ROOT || key.charCodeAt(0) > 127) return false;
    if (!roots.has(evidence))
      roots.set(evidence, new Set(evidence.words.map(({ word }) => word.key.slice(0, ROOT))));
    return roots.get(evidence)?.has(key.slice(0, ROOT)) === true;
  }
  if (token.weight === 1) return true;
  // A Chinese character counts only beside its neighbour.
  const [before, after] = [claim.words[index - 1], claim.words[index + 1]];
  if (before?.end !== token.start && after?.start !== token.end) return true;
  return (
    (!!before && evidence.pairs.has(pairOf(before, token))) ||
    (!!after && evidence.pairs.has(pairOf(token, after)))
  );
}

const isCapitalised = ({ text }: Indexed, { start }: Token): boolean => /[A-Z]/.test(text.charAt(start));

/** The name that a claim starts with. One capitalised word is any sentence's start, so it takes two. */
function openingName(claim: Indexed): Token[] {
  const name: Token[] = [];
  for (const token of claim.words) {
    if (!isCapitalised(claim, token) || token.index > (name.at(-1)?.index ?? 0) + 2) break;
    name.push(token);
  }
  return name.some((token) => token.name) ? name : [];
}

/** "Ellis" stands for "Bret Easton Ellis", unless the evidence has another Ellis. */
function isPartOfFoundName(token: Token, claim: Indexed, evidence: Indexed): boolean {
  return ([1, -1] as const).some((side) => {
    for (let step = 1; step <= 3; step++) {
      const other = claim.tokens[token.index + step * side];
      if (!other?.weight || other.clause !== token.clause || !isCapitalised(claim, other)) return false;
      const places = evidence.places.get(other.word.id);
      if (!places) continue;
      return places.some((place) => {
        const beside = evidence.tokens[place.index - side];
        return (
          isCapitalised(evidence, place) &&
          !(
            beside?.weight &&
            beside.clause === place.clause &&
            isCapitalised(evidence, beside) &&
            !claim.places.has(beside.word.id)
          )
        );
      });
    }
    return false;
  });
}

/** The passage speaks of "she" or "the film", and so names no one else in the claim's place. */
function leavesSubjectOpen(claim: Indexed, evidence: Indexed): boolean {
  return (
    /(?:^|, )(?:he|she|it|they|his|her|its|their)\b|^[Tt]he [a-z]|^(?:He|She|It|They|His|Her|Its|Their)\b/.test(
      evidence.text.slice(0, 120),
    ) &&
    !claim.words
      .slice(0, 2)
      .some((token) => !evidence.places.has(token.word.id) && substituteFor(token, claim, evidence)?.name)
  );
}
