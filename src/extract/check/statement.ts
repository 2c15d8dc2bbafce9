import { languageOf } from '../../language/fields.ts';
import { has } from '../../language/grammar.ts';
import { withoutUnit } from '../answer/asked-unit.ts';
import { signed } from '../answer/figures.ts';
import type { Slot } from '../answer/slots.ts';
import { readBoolean, type TypedValue } from '../answer/values.ts';

/** A value of this length with a verb in it is a clause of the document, not a name. */
const CLAUSE_LENGTH = 12;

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

/** The claim that a value makes: "The rent is $900." */
export function statementOf(slot: Slot, typed: TypedValue): string {
  const [label, answer, { text, type }] = [labelOf(slot), answerIn(typed), typed];
  const language = languageOf(label);
  if (answer !== undefined) return language.answers(label, answer, slot.subject);
  if (type === 'summary' || (!typed.quantity && text.length > CLAUSE_LENGTH && has('statement', text)))
    return text;
  const isOneOfMany = slot.isItem && slot.label !== slot.steps.at(-1);
  return language[isOneOfMany ? 'includes' : 'is'](label, signed(text).replace(/\.$/, ''), slot.subject);
}
