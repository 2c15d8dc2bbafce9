import { checkFigures, type FigureCheck } from '../../figures/check.ts';
import { plainForm } from '../../figures/quantities.ts';
import { holdsValue } from '../../figures/values.ts';
import type { Field, FieldStatus } from '../../model/field.ts';
import { isBacked } from '../../model/measures.ts';
import { isInPlace } from '../../model/report.ts';
import type { Assertion, Evidence, Support } from '../../support/claim.ts';
import { COPIED } from '../../support/decide.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { Given, Slot } from '../answer/slots.ts';
import { type DateOrder, readValue, saysNotStated } from '../answer/values.ts';
import { keyOf } from '../schema/names.ts';
import { exactValue, foreignWord } from './copying.ts';
import { givesPlainly, otherLabel, under } from './labels.ts';
import { answerIn, labelOf, statementsOf } from './statement.ts';

/** A field's value as far as it is known without a reader, or the claim that will settle it. */
export type Pending = { field: Field } | { assertion: Assertion; conclude(support: Support): Field };

/** Several pages of text. Past it, a line is a model that ran away, and reading it could take minutes. */
const LONGEST_VALUE = 20_000;

type Failed = Exclude<FieldStatus, 'found' | 'partial'>;

/** `evidence` is that of the line's citations. */
export function poseValue(
  { raw, line: { citations } }: Given,
  slot: Slot,
  evidence: Evidence[],
  order?: DateOrder,
): Pending {
  const { spec } = slot;
  const none = { value: null, raw, citations };
  const quoted = `"${excerpt(raw, 80)}"`;
  const typed =
    raw.length > LONGEST_VALUE
      ? { problem: `is over the limit of ${LONGEST_VALUE} characters.` }
      : readValue(raw, spec, order);
  const failure = (status: Failed, problem: string): Field => ({
    status,
    ...none,
    reason: `${quoted} ${problem}`,
    ...('value' in typed && { proposed: typed.value }),
  });
  const refuse = (status: Failed, problem: string): Pending => ({
    field: { ...failure(status, problem), decidedBy: 'rule' },
  });

  if (saysNotStated(raw, spec, citations.length > 0)) return { field: { status: 'not-stated', ...none } };
  if ('problem' in typed) return refuse('invalid', typed.problem);
  if (!citations[0]) return { field: failure('uncited', 'has no citation.') };
  if (!citations.some(isInPlace))
    return refuse('unsupported', `has a citation that fails: its quote is ${citations[0].position}.`);

  const label = labelOf(slot);
  const isCopy = (typed.type === 'text' || typed.type === 'string') && answerIn(typed) === undefined;
  const foreign = isCopy && foreignWord(typed.text, label, evidence);
  if (foreign) return refuse('unsupported', `is not in its quote, which lacks "${foreign}".`);
  const other =
    (isCopy || typed.quantity) && !slot.isItem && !slot.subject && otherLabel(label, typed, evidence);
  if (other) return refuse('conflicting', `is in its quote as something else: "${other}".`);

  const statements = statementsOf(slot, typed, evidence);
  const [text, leadIn = ''] = [statements.join(' '), spec.description];
  const isLabelled = standsUnderLabel(slot, typed.text, evidence);
  // A cell under its own header, in the row of its own record, can be nothing else.
  const isPlaced = isLabelled && slot.subject && !leadIn;
  const figures: FigureCheck = isPlaced
    ? { verdict: 'agree' }
    : checkFigures({ text, leadIn, quotes: evidence });
  const areFiguresRight = figures.verdict !== 'conflict' && figures.verdict !== 'unshown';
  const mustBeExact = areFiguresRight && !figures.derived && (isCopy || typed.quantity);
  const exact = mustBeExact ? exactValue(typed, slot, evidence, order) : typed;
  if ('problem' in exact) return refuse(exact.status, exact.problem);

  const conclude = ({ status, decidedBy, score, reason, working }: Support): Field => {
    const by = { decidedBy, score, working };
    if (isBacked({ status })) return { status: 'found', value: exact.value, raw, citations, ...by };
    const isThere =
      status === 'contradicted' &&
      answerIn(typed) === undefined &&
      evidence.some((each) => holdsValue(each.text, typed.text));
    const [own, problem] =
      status === 'unchecked'
        ? (['unchecked', 'was not checked.'] as const)
        : isThere
          ? (['conflicting', 'is in its quote as something else.'] as const)
          : (['unsupported', 'is not shown by its quote.'] as const);
    return { ...failure(own, `${problem} ${reason ?? ''}`.trim()), proposed: exact.value, ...by };
  };
  if (areFiguresRight && isLabelled) return { field: conclude(COPIED) };
  const parts = statements.map((each) => ({ text: each, evidence }));
  return { assertion: { text, parts, leadIn, nearby: '', partial: false }, conclude };
}

function standsUnderLabel(slot: Slot, text: string, evidence: Evidence[]): boolean {
  // With other rows or records in the quote, only the line of this record counts.
  const subject = keyOf(plainForm(slot.subject ?? ''));
  const isOwn = (sentence: string): boolean =>
    !subject || sentence.split(/[|:]/).some((cell) => keyOf(cell) === subject);
  return [...new Set([labelOf(slot), slot.label, slot.spec.name])]
    .flatMap((name) => evidence.flatMap((each) => under(name, each)))
    .some((each) => isOwn(each.sentence) && givesPlainly(each, text));
}
