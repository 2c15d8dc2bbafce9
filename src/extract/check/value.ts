import { checkFigures, type FigureCheck } from '../../figures/check.ts';
import { plainForm } from '../../figures/quantities.ts';
import { holdsValue } from '../../figures/values.ts';
import type { Field, FieldStatus } from '../../model/field.ts';
import { isBacked } from '../../model/measures.ts';
import { because, type Phrase, phrase, together } from '../../model/messages/phrase.ts';
import { type Claim, isInPlace } from '../../model/report.ts';
import type { Assertion, Evidence } from '../../support/claim.ts';
import type { Slot, WrittenValue } from '../answer/slots.ts';
import type { DateOrder } from '../answer/typed-value.ts';
import { readValue, saysNotStated } from '../answer/values.ts';
import { about, reasonOf } from '../reason.ts';
import { nameKey } from '../schema/names.ts';
import { exactValue, foreignWord } from './copying.ts';
import { cellKeysOf, givesPlainly, otherLabel, valuesUnder } from './labels.ts';
import { fieldWords, statementsOf, yesOrNoOf } from './statement.ts';

/** A value that is decided without the reader, or else a claim for the reader and how to apply its verdict. */
export type PosedValue = { field: Field } | { assertion: Assertion; conclude(claim: ClaimVerdict): Field };

type ClaimVerdict = Omit<Claim, 'text' | 'span' | 'citations'>;

/** In characters. A longer value means that the model ran on, and checking it could take minutes. */
const LONGEST_VALUE = 20_000;

type Failed = Exclude<FieldStatus, 'found' | 'partial'>;

/** `evidence` is that of the line's citations. */
export function poseValue(
  { raw, line: { citations } }: WrittenValue,
  slot: Slot,
  evidence: Evidence[],
  order?: DateOrder,
): PosedValue {
  const { spec } = slot;
  const none = { value: null, raw, citations };
  const shown = about(raw);
  const typed =
    raw.length > LONGEST_VALUE
      ? { problem: phrase('extract.too-long', { ...shown, limit: LONGEST_VALUE }) }
      : readValue(raw, spec, order);
  const failure = (status: Failed, problem: Phrase): Field => ({
    status,
    ...none,
    ...because(problem),
    ...('value' in typed && { proposed: typed.value }),
  });
  const refuse = (status: Failed, problem: Phrase): PosedValue => ({
    field: { ...failure(status, problem), decidedBy: 'rule' },
  });

  if (saysNotStated(raw, spec, citations.length > 0)) return { field: { status: 'not-stated', ...none } };
  if ('problem' in typed) return refuse('invalid', typed.problem);
  const [first] = citations;
  if (!first) return { field: failure('uncited', phrase('extract.uncited', shown)) };
  if (first.position !== 'exact' && first.position !== 'normalized' && !citations.some(isInPlace)) {
    const problem = phrase(`extract.quote-${first.position}`, shown);
    // A quote that is out of place was not read, and may well show the value. Its citation has the error.
    const isUnread = first.position === 'moved' || first.position === 'unchecked';
    return isUnread ? { field: failure('unchecked', problem) } : refuse('unsupported', problem);
  }

  const label = fieldWords(slot);
  const isCopy = (typed.type === 'text' || typed.type === 'string') && yesOrNoOf(typed) === undefined;
  const foreign = isCopy && foreignWord(typed.text, label, evidence);
  if (foreign) return refuse('unsupported', phrase('extract.word-not-in-quote', { ...shown, word: foreign }));
  const other =
    (isCopy || typed.quantity) && !slot.isItem && !slot.subject && otherLabel(label, typed, evidence);
  if (other) return refuse('conflicting', phrase('extract.under-other-label', { ...shown, label: other }));

  const parts = statementsOf(slot, typed, evidence);
  const [text, leadIn = ''] = [parts.map((part) => part.text).join(' '), spec.description];
  const isLabelled = standsUnderLabel(slot, typed.text, evidence);
  // A value under its own header, in its own record's row, is the right cell, so the figure check is skipped.
  const isPlaced = isLabelled && slot.subject && !leadIn;
  const figures: FigureCheck = isPlaced
    ? { verdict: 'agree' }
    : checkFigures({ text, leadIn, quotes: evidence });
  const areFiguresRight = figures.verdict !== 'conflict' && figures.verdict !== 'unshown';
  const mustBeExact = areFiguresRight && !figures.workedOut && (isCopy || typed.quantity);
  const exact = mustBeExact ? exactValue(typed, slot, evidence, order) : typed;
  if ('problem' in exact) return refuse(exact.status, exact.problem);

  const conclude = (claim: ClaimVerdict): Field => {
    const { status, decidedBy, score, working } = claim;
    const by = { decidedBy, score, working };
    if (isBacked({ status })) return { status: 'found', value: exact.value, raw, citations, ...by };
    const isThere =
      status === 'contradicted' &&
      yesOrNoOf(typed) === undefined &&
      evidence.some((each) => holdsValue(each.text, typed.text));
    const [own, problem] =
      status === 'unchecked'
        ? (['unchecked', 'extract.unchecked'] as const)
        : isThere
          ? (['conflicting', 'extract.as-something-else'] as const)
          : (['unsupported', 'extract.not-shown'] as const);
    return {
      ...failure(own, together(phrase(problem, shown), reasonOf(claim))),
      proposed: exact.value,
      ...by,
    };
  };
  if (areFiguresRight && isLabelled)
    return { field: conclude({ status: 'consistent', decidedBy: 'verbatim', score: 1 }) };
  return { assertion: { text, parts, leadIn, nearby: '', partial: false }, conclude };
}

/** Does a quote give this value under the field's own name, as "Rent: $900" does? */
function standsUnderLabel(slot: Slot, text: string, evidence: Evidence[]): boolean {
  // With other rows or records in the quote, only the line of this record counts.
  const subject = nameKey(plainForm(slot.subject ?? ''));
  return [...new Set([fieldWords(slot), slot.label, slot.spec.name])].some((name) =>
    evidence.some((quote) =>
      valuesUnder(name, quote).some(
        (each) => (!subject || cellKeysOf(each).has(subject)) && givesPlainly(each, text),
      ),
    ),
  );
}
