// A value can be a whole clause of a contract. Copying it exactly does not show that it is the clause that was asked for.

import { quantities } from '../../figures/quantities.ts';
import { everywhere } from '../../language/fields.ts';
import { has } from '../../language/grammar.ts';
import { type Evidence, plainEvidence } from '../../support/claim.ts';
import { termsOf } from '../../support/overlap.ts';
import { headingOf, MARKER } from '../../support/surroundings.ts';
import { hasHan } from '../../text/han.ts';
import { valuesUnder } from './labels.ts';

/** Shorter than this, a value is a name or a figure. A Chinese character says about as much as two letters. */
const SHORTEST = { chinese: 7, other: 13 };
const CLAUSE_WORD = everywhere('clauseWord');
const LINE_LENGTH = 2000;
/** A title that runs into its clause: "Termination. Either party may…". */
const RUN_IN_TITLE = /^\**([^.:。：]{1,40}?)\**[.:。：]/;

/** Does the value have a verb, like a sentence? */
export const isSentence = (text: string): boolean =>
  isLongEnough(text) && /\b\p{Ll}|\p{Lo}/u.test(text) && has('statement', text);

const isLongEnough = (text: string): boolean => text.length >= SHORTEST[hasHan(text) ? 'chinese' : 'other'];

/** No word list has every Chinese verb, so a value that fills the space between two stops may be a clause too. */
export function standsAlone(text: string, evidence: Evidence[]): boolean {
  if (!hasHan(text) || !isLongEnough(text)) return false;
  // “验收合格后三十日内” is a term or an amount, however it is set off.
  if (quantities(text).some(({ kind, loose }) => kind !== 'number' && !loose)) return false;
  return evidence.some((each) => {
    const at = each.text.indexOf(text);
    const [before, after] = [each.text.slice(0, at), each.text.slice(at + text.length)];
    return at >= 0 && /(?:^|[，。；、）\s])$/.test(before) && /^[，。；]/.test(after);
  });
}

/** The clause alone, under its title. The rest of a quote may be about something else. */
export function clauseIn(text: string, quote: Evidence): { title: string; evidence: Evidence } {
  const at = Math.max(0, quote.text.indexOf(text));
  const around: Evidence['around'] = (reach) => {
    const { before, after } = quote.around(reach);
    return {
      before: (before + quote.text.slice(0, at)).slice(-reach),
      after: quote.text.slice(at + text.length) + after,
    };
  };
  const line = around(LINE_LENGTH).before.split('\n').at(-1) ?? '';
  const runIn = RUN_IN_TITLE.exec((line + text).replace(MARKER, ''))?.[1] ?? '';
  const isTitle = runIn && !(hasHan(runIn) ? isLongEnough(runIn) : isSentence(runIn));
  const title = isTitle ? runIn : headingOf({ text, title: quote.title, around });
  return { title, evidence: plainEvidence(`${title}\n${text}`.trim()) };
}

/** "Termination" for "termination clause". */
export const topicOf = (name: string): string => name.replace(CLAUSE_WORD, '');

/** Sharing a word is not enough: "liability insurance" is no "liability cap", and 保密责任 is not 违约责任. */
export function isNamed(label: string, title: string, text: string): boolean {
  const [wanted, given] = [label, title].map((each) => [...termsOf(topicOf(each))].sort().join());
  return (wanted !== '' && wanted === given) || valuesUnder(label, plainEvidence(text)).length > 0;
}
