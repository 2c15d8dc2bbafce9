import { voidedParts } from '../figures/check.ts';
import { has } from '../language/grammar.ts';
import { oncePer } from '../language/recent.ts';
import { fold } from '../text/fold.ts';
import { sentences, withoutStop } from '../text/sentences.ts';
import { sameApartFromLayout } from '../text/word-breaks.ts';
import type { Evidence } from './claim.ts';
import { shareOf, termsOf } from './overlap.ts';
import { EVIDENCE_LENGTH } from './select.ts';
import { headingOf, MARKER, surroundingsOf } from './surroundings.ts';

/** A sentence without its number, emphasis and final stop. Only its first letter may differ in case: mW is not MW. */
function bare(text: string): string {
  const plain = withoutStop(text.replace(MARKER, '').replace(/(?<!\d)\*\*|\*\*(?!\d)|`/g, ''));
  return plain.charAt(0).toLowerCase() + plain.slice(1);
}

/** The statements of a passage that stay true when quoted alone. The keys are their texts with layout folded away. */
const wholeStatements = oncePer((evidence: Evidence): Map<string, string> => {
  const { opening, ending } = surroundingsOf(evidence);
  const quote = evidence.text.slice(0, EVIDENCE_LENGTH);
  const cited = opening ? opening + quote.replace(MARKER, '') : quote;
  const text = (cited + ending).trim();
  const found = [text];
  let leadIn = '';
  for (const { start, end } of sentences(text)) {
    const sentence = text.slice(start, end).trim().replace(MARKER, '');
    // An item says something else without its lead-in: "The tenant must not:".
    const needsLeadIn =
      leadIn && (has('negation', leadIn) || has('condition', leadIn) || /^\p{Ll}/u.test(sentence));
    const rules = /[;；]./.test(sentence) ? sentence.split(/[;；]\s*/) : [];
    const areApart = rules.every(
      (rule) => !has('condition', rule) && !has('contrast', rule) && !/[:：]/.test(rule),
    );
    found.push(
      `${leadIn} ${sentence}`.trim(),
      ...(needsLeadIn ? [] : [sentence, ...(areApart ? rules : [])]),
    );
    if (/[:：]$/.test(sentence)) leadIn = sentence;
    else if (/\n\s*\n$/.test(text.slice(Math.max(start, end - 8), end))) leadIn = '';
  }
  // A sentence that the quote only starts or ends is not all cited.
  const quoted = ending && fold(bare(cited)).text;
  const statements = new Map<string, string>();
  for (const each of new Set(found)) {
    const key = fold(bare(each)).text;
    if (!ending || quoted.includes(key)) statements.set(key, each);
  }
  return statements;
});

/** Is the claim a whole sentence of one of its passages, word for word? */
export function isVerbatim(claim: string, evidence: readonly Evidence[]): boolean {
  // A label of the answer's own may stand in front, if it only repeats words of the sentence.
  const [, label = '', rest = ''] = /^([^:：\d]{1,40})[:：]\s*(.+)/s.exec(claim) ?? [];
  const copies =
    label && !has('negation', label) && shareOf(termsOf(label), termsOf(rest)) === 1
      ? [claim, rest]
      : [claim];
  return copies.map(bare).some((copy) => {
    const key = fold(copy).text;
    return evidence.some((each) => {
      const statement = key && wholeStatements(each).get(key);
      if (!statement || (bare(statement) !== copy && !sameApartFromLayout(bare(statement), copy)))
        return false;
      // Under a heading such as "Prohibited", a sentence quoted alone is true only if it has a negation of its own.
      if (!has('negation', statement) && has('negation', headingOf(each))) return false;
      // What is struck out or left unticked is on the page, but the source does not say it.
      return voidedParts(each).every(({ start, end }) => {
        const voided = fold(bare(each.text.slice(start, end))).text;
        return !voided.includes(key) && !key.includes(voided);
      });
    });
  });
}
