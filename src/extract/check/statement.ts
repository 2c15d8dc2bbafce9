import { languageOf } from '../../language/fields.ts';
import type { Assertion, Evidence } from '../../support/claim.ts';
import { withoutUnit } from '../answer/asked-unit.ts';
import { signed } from '../answer/figures.ts';
import type { Slot } from '../answer/slots.ts';
import type { TypedValue } from '../answer/typed-value.ts';
import { readBoolean } from '../answer/values.ts';
import { clauseIn, isNamed, isSentence, standsAlone, topicOf } from './clause.ts';

/** The yes or no that a value gives. A field with no type may give one too. */
export function yesOrNoOf({ type, value, text }: TypedValue): boolean | undefined {
  if (type === 'boolean') return value as boolean;
  return type === 'enum' || (type === 'text' && text.length <= 5) ? readBoolean(text) : undefined;
}

/** The words for a field. A name such as "q1" has none, so the description stands in. */
export function fieldWords({ label, spec: { description } }: Slot): string {
  const isOpaque = !/\p{L}{3}|\p{sc=Han}/u.test(label);
  return isOpaque && description
    ? description.toLowerCase().replace(/^the |[.?。？]$/g, '')
    : withoutUnit(label);
}

/** Words a value as one or two sentences, such as "The rent is $900.", each with the evidence to check it against. */
export function statementsOf(slot: Slot, typed: TypedValue, evidence: Evidence[]): Assertion['parts'] {
  const [label, answer, { text, type }] = [fieldWords(slot), yesOrNoOf(typed), typed];
  const language = languageOf(label);
  if (answer !== undefined) return [{ text: language.answers(label, answer, slot.subject), evidence }];
  if (type === 'summary') return [{ text, evidence }];
  const isOneOfMany = slot.isItem && slot.label !== slot.steps.at(-1);
  const stated = language[isOneOfMany ? 'includes' : 'is'](
    label,
    signed(text).replace(/\.$/, ''),
    slot.subject,
  );
  const isWhole = !typed.quantity && isSentence(text);
  const first = { text: isWhole ? text : stated, evidence };
  if (!isWhole && (typed.quantity || !standsAlone(text, evidence))) return [first];

  const holding = evidence.filter((each) => each.text.includes(text));
  const clauses = (holding.length ? holding : evidence).map((each) => clauseIn(text, each));
  if (clauses.some(({ title }) => isNamed(label, title, text))) return [first];
  return [first, { text: language.isAbout(topicOf(label)), evidence: clauses.map((each) => each.evidence) }];
}
