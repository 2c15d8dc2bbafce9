import { voidedParts } from '../figures/check.ts';
import { has } from '../language/grammar.ts';
import { fold } from '../text/fold.ts';
import { sentences } from '../text/sentences.ts';
import { sameApartFromLayout } from '../text/word-breaks.ts';
import type { Evidence } from './claim.ts';
import { EVIDENCE_LENGTH } from './select.ts';
import { MARKER, surroundingsOf } from './surroundings.ts';

/** A sentence without its number, emphasis and final stop, in lower case. */
const bare = (text: string): string =>
  text
    .replace(MARKER, '')
    .replace(/\*\*|`/g, '')
    .replace(/[\s.;,!。；，！]+$/, '')
    .toLowerCase();

const known = new WeakMap<Evidence, Map<string, string>>();

/** What can be copied from a passage with nothing dropped, by its folded text. */
function wholeStatements(evidence: Evidence): Map<string, string> {
  let statements = known.get(evidence);
  if (statements) return statements;
  const { opening, ending } = surroundingsOf(evidence);
  const text = (opening + evidence.text.slice(0, EVIDENCE_LENGTH) + ending).trim();
  const found: string[] = [];
  let leadIn = '';
  for (const { start, end } of sentences(text)) {
    const sentence = text.slice(start, end).trim();
    const isItem = MARKER.exec(sentence)?.[0].trim() || /^\p{Ll}/u.test(sentence);
    if (!isItem) leadIn = '';
    // An item says something else without its lead-in: "The tenant must not:".
    const needsLeadIn =
      leadIn &&
      (has('negation', leadIn) || has('condition', leadIn) || /^\p{Ll}/u.test(sentence.replace(MARKER, '')));
    found.push(`${leadIn} ${sentence.replace(MARKER, '')}`.trim());
    if (!needsLeadIn) found.push(sentence, ...(has('condition', sentence) ? [] : sentence.split(/[;；]\s*/)));
    if (/[:：]$/.test(sentence)) leadIn = sentence;
  }
  // A sentence that the quote only starts or ends is not all cited.
  const quoted = fold(bare(opening + evidence.text.slice(0, EVIDENCE_LENGTH))).text;
  const keyed = [text, ...found].map((each) => [fold(bare(each)).text, bare(each)] as const);
  statements = new Map(ending ? keyed.filter(([key]) => quoted.includes(key)) : keyed);
  known.set(evidence, statements);
  return statements;
}

/** Is the claim a whole sentence of one of its passages, word for word? */
export function isVerbatim(claim: string, evidence: readonly Evidence[]): boolean {
  // A label of the answer's own may stand in front, unless it could change what is said.
  const label = /^[^:：\d]{1,40}[:：]\s*/.exec(claim)?.[0];
  const isPlainLabel =
    label && !has('negation', label) && !has('frame', label.trim().slice(0, -1)) && !has('statement', label);
  const copies =
    isPlainLabel && has('statement', claim.slice(label.length))
      ? [claim, claim.slice(label.length)]
      : [claim];
  return copies.map(bare).some((copy) => {
    const key = fold(copy).text;
    return evidence.some((each) => {
      const original = key && wholeStatements(each).get(key);
      if (!original || (original !== copy && !sameApartFromLayout(original, copy))) return false;
      // What is struck out or left unticked is on the page, but the source does not say it.
      return voidedParts(each).every(({ start, end }) => {
        const voided = fold(bare(each.text.slice(start, end))).text;
        return !voided.includes(key) && !key.includes(voided);
      });
    });
  });
}
