import { isRecord } from '../../model/api.ts';
import {
  FIELD_STATUSES,
  type Field,
  type FieldStatus,
  isSettled,
  itemsOf,
  type Row,
} from '../../model/field.ts';
import { inEnglish, type Language, type Phrase, phrase, type Wording } from '../../model/messages/phrase.ts';
import { sayIn, translated } from '../../model/messages/translate.ts';
import { isInPlace, type Passage } from '../../model/report.ts';
import { excerpt } from '../../text/excerpt.ts';
import { passageIn } from '../translate.ts';

/** Excel spills a cell of over 32,767 characters into the next row. */
const CELL_LENGTH = 32_000;
/** A Date, and what JSON makes of one. */
const MIDNIGHT = /(?<=^\d{4}-\d\d-\d\d)T00:00:00\.000Z$/;

/** A value as a person reads it. `between` goes between the items of a list. */
export function valueText(value: unknown, between = '; '): string {
  if (value instanceof Date) return valueText(value.toJSON());
  if (Array.isArray(value)) return value.map((item) => valueText(item)).join(between);
  if (!isRecord(value)) return String(value ?? '').replace(MIDNIGHT, '');
  const entries = Object.entries(value).filter(([, part]) => part !== null);
  if (entries.length === 2 && 'amount' in value && 'currency' in value)
    return `${value.amount} ${value.currency}`;
  return entries
    .map(([name, part]) => `${name}=${Array.isArray(part) ? `[${valueText(part)}]` : valueText(part)}`)
    .join(' | ');
}

/** Text as a spreadsheet can hold it. */
export function cellString(text: string): string {
  const plain = text.replace(/[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]/g, '').trim();
  return plain.length > CELL_LENGTH ? excerpt(plain, CELL_LENGTH) : plain;
}

/** "rent status". */
export const columnHeading = (name: string, part: 'status' | 'quote' | 'place' | 'by' | 'currency'): Phrase =>
  phrase('extract.column.of', { name, part: phrase(`extract.column.${part}`) });

/** What a person did, or else what the checks found. A correction that its quote does not show says so. */
export function statusOf({ status, decision, items = [] }: Field): Phrase {
  if (decision) {
    const checked = (decision.correction?.status ?? 'found') as FieldStatus;
    return isSettled({ status: checked })
      ? phrase(`extract.status.${decision.action}`)
      : phrase('extract.status.doubted-correction', { status: nameOf(checked) });
  }
  if (!items.some((item) => item.decision)) return phrase(`extract.status.${status}`);
  const open = items.filter((item) => item.decision || !isSettled(item)).map(statusOf);
  return phrase('extract.status.several', {
    all: [...new Map(open.map((each) => [inEnglish(each), each])).values()],
  });
}

/** People edit the file of decisions, so a correction's status may be any text. */
function nameOf(status: FieldStatus): Wording {
  return FIELD_STATUSES.includes(status) ? phrase(`extract.status.${status}`) : status;
}

export function reasonIn(
  language: Language,
  { reason, reasonPhrase }: Pick<Field, 'reason' | 'reasonPhrase'>,
): string | undefined {
  return reason && translated(reason, reasonPhrase, language);
}

/** A quote that is not at its place is no evidence, and is left to the findings. A correction brings its own. */
export function fieldPassages({ citations, decision, items }: Field, language: Language): Passage[] {
  if (!decision?.correction && items?.some((item) => item.decision)) {
    const all = items.flatMap((item) => fieldPassages(item, language));
    return [...new Map(all.map((quote) => [quote.place + quote.text, quote])).values()];
  }
  const passages = decision?.correction
    ? [decision.correction.passage]
    : citations.filter(isInPlace).map((each) => each.passage);
  return passages.flatMap((each) => (each ? passageIn(language, each, translated) : []));
}

/** Who decided what about the values of a field, and what the model had said. */
export function changesTo(name: string, field: Field): Phrase[] {
  return itemsOf(name, field).flatMap(({ path, raw, status, decision }) => {
    if (!decision) return [];
    const { action, by, at, reason } = decision;
    const change = phrase(`extract.change.${action}`, {
      by,
      path,
      day: at.slice(0, 10),
      was: excerpt(raw ?? '', 80),
      status: nameOf(status),
    });
    return reason ? phrase('common.located', { name: change, problem: reason }) : change;
  });
}

export function remarksOn({ offline, findings }: Row, language: Language): string {
  const remarks = findings.map((each) =>
    phrase(`extract.remark.${each.severity}`, { message: translated(each.message, each.phrase, language) }),
  );
  return [...(offline ? [phrase('extract.remark.offline')] : []), ...remarks].map(sayIn(language)).join('\n');
}

/** Each quote of a field after its place, short enough for a table. */
export const quoteLines = (field: Field, language: Language): string[] =>
  fieldPassages(field, language).map(({ text, place }) => `${place}: “${excerpt(text, 300)}”`);
