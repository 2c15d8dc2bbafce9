import { languageOf } from '../../language/fields.ts';
import { has } from '../../language/grammar.ts';
import type { Evidence } from '../../support/claim.ts';
import { shareOf, termsOf } from '../../support/overlap.ts';
import { surroundingsOf } from '../../support/surroundings.ts';
import { withoutUnit } from '../answer/asked-unit.ts';
import { signed } from '../answer/figures.ts';
import type { Slot } from '../answer/slots.ts';
import { readBoolean, type TypedValue } from '../answer/values.ts';
import { wholePassage } from './passage.ts';

/** A value of this length with a verb in it is a clause of the document, not a name. */
const CLAUSE_LENGTH = 12;
/** A clause's own title stands within this many characters of its start. */
const OPENING_LENGTH = 40;

/** The yes or no that a value gives. A field with no type may give one too. */
export function answerIn({ type, value, text }: TypedValue): boolean | undefined {
  if (type === 'boolean') return value as boolean;
  return type === 'enum' || (type === 'text' && text.length <= 5) ? readBoolean(text) : undefined;
}

/** The words for a field. A name such as "q1" has none, so the description stands in. */
export function labelOf({ label, spec: { description } }: Slot): string {
  const isOpaque = !/\p{L}{3}|\p{sc=Han}/u.test(label);
  return isOpaque && description
    ? description.toLowerCase().replace(/^the |[.?。？]$/g, '')
    : withoutUnit(label);
}

/** What a value claims, in one sentence or two: "The rent is $900." */
export function statementsOf(slot: Slot, typed: TypedValue, evidence: Evidence[]): string[] {
  const [label, answer, { text, type }] = [labelOf(slot), answerIn(typed), typed];
  const language = languageOf(label);
  if (answer !== undefined) return [language.answers(label, answer, slot.subject)];
  if (type === 'summary') return [text];
  const isClause =
    !typed.quantity && text.length > CLAUSE_LENGTH && /\b\p{Ll}|\p{Lo}/u.test(text) && has('statement', text);
  // A clause that shares a word with the field, or whose heading does, is about it. Of any other, the reader must be asked that too.
  if (isClause) {
    const context = evidence.map(
      (each) => `${surroundingsOf(each).heading}\n${wholePassage(each).slice(0, OPENING_LENGTH)}`,
    );
    return shareOf(termsOf(label), termsOf([text, ...context].join('\n')))
      ? [text]
      : [text, language.isAbout(label)];
  }
  const isOneOfMany = slot.isItem && slot.label !== slot.steps.at(-1);
  return [language[isOneOfMany ? 'includes' : 'is'](label, signed(text).replace(/\.$/, ''), slot.subject)];
}
