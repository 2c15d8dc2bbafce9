import { matches } from '../../language/fields.ts';
import type { FieldSpec, Steps } from '../../model/field.ts';
import { wordsOfName } from '../../request/field-prompt.ts';
import { nameKey } from '../schema/names.ts';
import type { CitedLine } from './cited-lines.ts';
import type { LineTarget } from './lines.ts';
import { recordCells } from './records.ts';
import { saysNotStated } from './values.ts';

/** What a line gives for one value: all of its text, or one cell or item of it. */
export interface WrittenValue {
  raw: string;
  line: CitedLine;
  /** The rest of the path that the line's label names, below the slot that is being filled. */
  target: LineTarget;
}

/** A place for one value in the data, with what the answer gives for it. */
export interface Slot {
  steps: Steps;
  spec: FieldSpec;
  given: WrittenValue[];
  /** The name under which the value is stated, and the record that it belongs to: the "price" of "Bolt". */
  label: string;
  subject?: string;
  /** It is one of several values under that name. */
  isItem?: boolean;
  /** Its record cannot do without it. */
  isRequired?: boolean;
  /** A person gave the value, and may choose either reading of a date such as 03/04/2026. */
  isCorrection?: boolean;
}

type SlotPlace = Omit<Slot, 'given' | 'spec'>;

/** Shares out the lines of one field among its items and cells. */
export function slotsOf(spec: FieldSpec, lines: CitedLine[]): Slot[] {
  const given = lines.map((line) => ({ raw: line.raw, line, target: line.target }));
  return fill(spec, given, { steps: [spec.name], label: spec.name });
}

const isEmpty = (spec: FieldSpec, { raw, line }: WrittenValue): boolean =>
  saysNotStated(raw, spec, line.citations.length > 0);

function fill(spec: FieldSpec, given: WrittenValue[], place: SlotPlace): Slot[] {
  if (given.every((each) => isEmpty(spec, each)))
    return [{ ...place, spec, given, isRequired: place.isRequired && !spec.list }];
  if (!spec.list)
    return spec.columns ? fillRecord(spec, spec.columns, given, place) : [{ ...place, spec, given }];
  const item = { ...spec, list: false };
  return itemsIn(spec, given)
    .filter((own) => !own.every((each) => isEmpty(spec, each)))
    .flatMap((own, index) =>
      fill(item, own, { ...place, steps: [...place.steps, index], isItem: true, isRequired: false }),
    );
}

/**
 * Groups lines into list items. Lines with the same index form one item. A line with no index is an item by itself,
 * unless it gives only a part of one.
 */
function itemsIn(spec: FieldSpec, given: WrittenValue[]): WrittenValue[][] {
  const [only, second] = given;
  if (only && !second && only.target[0]?.index === undefined && !spec.columns && spec.type !== 'summary')
    return splitIntoItems(only).map((raw) => [{ ...only, raw }]);
  const items = new Map<unknown, WrittenValue[]>();
  for (const each of given) {
    const key = each.target[0]?.index ?? (each.target.length > 1 ? 'unnumbered' : each);
    items.set(key, [...(items.get(key) ?? []), each]);
  }
  return [...items.values()];
}

/** Splits a line into list items. A comma does not split a value that the quote has whole, such as "Acme, Inc.". */
function splitIntoItems({ raw, line }: WrittenValue): string[] {
  const quotes = line.citations.map(({ passage }) => nameKey(passage?.text ?? ''));
  return raw
    .split(/[;；|、]/)
    .flatMap((part) =>
      quotes.some((quote) => quote.includes(nameKey(part))) ? part : part.split(/，|,\s(?:and )?/),
    )
    .map((part) => part.trim())
    .filter(Boolean);
}

function fillRecord(spec: FieldSpec, columns: FieldSpec[], given: WrittenValue[], place: SlotPlace): Slot[] {
  const cells = new Map(columns.map((column): [FieldSpec, WrittenValue[]] => [column, []]));
  for (const each of given) {
    const [, ...target] = each.target;
    const row = target[0] ? new Map([[target[0].spec, each.raw]]) : recordCells(each.raw, columns);
    // A line that cannot be cut into cells fails as one value, in place of the whole record.
    if (!row) return [{ ...place, spec, given }];
    for (const [column, raw] of row) cells.get(column)?.push({ ...each, raw, target });
  }
  const blank = given.slice(0, 1).map((each) => ({ ...each, raw: '' }));
  if ([...cells].every(([column, own]) => own.every((each) => isEmpty(column, each))))
    return [{ ...place, spec, given: blank }];

  const isName = ({ name }: FieldSpec): boolean => matches('nameColumn', wordsOfName(name));
  const key = columns.find((each) => each.type === 'string' && !each.list && (isName(each) || place.isItem));
  const subject = key && cells.get(key)?.find((each) => !isEmpty(key, each))?.raw;
  return columns.flatMap((column) => {
    const { name, whenAbsent } = column;
    const own = { steps: [...place.steps, name], isRequired: !whenAbsent };
    // Chooses how each cell is worded as a claim: "The parties include Acme" for the column that names the record, and
    // "The address of Acme is …" for the others.
    const named =
      column === key
        ? { ...place, label: isName(key) ? place.label : name }
        : subject || place.isItem
          ? { label: name, subject: subject ?? place.subject }
          : { label: `${place.label} ${name}`, subject: place.subject };
    // A cell that the answer left out is treated as an empty one.
    const cell = cells.get(column) ?? [];
    return fill(column, cell.length ? cell : blank, { ...named, ...own });
  });
}
