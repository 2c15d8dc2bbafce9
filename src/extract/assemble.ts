import { type Field, type FieldItem, type FieldSpec, isSettled } from '../model/field.ts';
import { because, phrase } from '../model/messages/phrase.ts';
import { distinct } from './answer/cited-lines.ts';
import { reasonOf } from './reason.ts';

/** A list or a record, put together from the items that passed. */
export interface AssembledValue {
  /** Undefined when too little of it passed. */
  value: unknown;
  items: FieldItem[];
  /** By index or column name in `value`, so that a schema's complaint can be traced back to its items. */
  parts?: Map<string, AssembledValue>;
}

type ValuePicker = (item: FieldItem) => unknown;

const foundValue: ValuePicker = ({ status, value }) => (status === 'found' ? value : undefined);

/** A list keeps the items that have a value. A record needs all of its required cells. */
export function assembleValue(
  spec: FieldSpec,
  items: FieldItem[],
  pick = foundValue,
  depth = 1,
): AssembledValue {
  const [first] = items;
  if (!first || first.steps.length === depth) return { value: first && pick(first), items };
  const groups = new Map<unknown, FieldItem[]>();
  for (const item of items)
    groups.get(item.steps[depth])?.push(item) ?? groups.set(item.steps[depth], [item]);
  if (spec.list) {
    const kept = [...groups.values()]
      .map((own) => assembleValue({ ...spec, list: false }, own, pick, depth + 1))
      .filter(({ value }) => value !== undefined);
    return {
      value: kept.length ? kept.map(({ value }) => value) : undefined,
      items,
      parts: new Map(Object.entries(kept)),
    };
  }
  const parts = new Map<string, AssembledValue>();
  const record: Record<string, unknown> = {};
  for (const column of spec.columns ?? []) {
    const { name, list, whenAbsent } = column;
    const part = assembleValue(column, groups.get(name) ?? [], pick, depth + 1);
    parts.set(name, part);
    if (part.value !== undefined) record[name] = part.value;
    else if (whenAbsent === 'null') record[name] = null;
    else if (!whenAbsent && list) record[name] = [];
    else if (!whenAbsent) return { value: undefined, items };
  }
  return {
    value: [...parts.values()].some(({ value }) => value !== undefined) ? record : undefined,
    items,
    parts,
  };
}

/** The first item that failed or, if none did, the first that nothing could check. */
export const worstOf = <T extends Field>(items: readonly T[]): T | undefined =>
  items.find((each) => !isSettled(each) && each.status !== 'unchecked') ??
  items.find((each) => !isSettled(each));

/** Builds a field from its checked items, and from its value after the schema has run. */
export function fieldOf(items: FieldItem[], value: unknown, raw: string | null): Field {
  const [first] = items;
  if (first?.steps.length === 1) {
    const { path: _, steps: __, ...field } = first;
    return field.status === 'found' ? { ...field, value } : field;
  }
  const shared = {
    raw,
    citations: distinct([...new Set(items.flatMap(({ citations }) => citations))]),
    items,
  };
  const worst = worstOf(items);
  if (!worst)
    return value === undefined
      ? { status: 'not-stated', value: null, ...shared }
      : { status: 'found', value, ...shared };
  const why = because(phrase('common.located', { name: worst.path, problem: reasonOf(worst) }));
  if (value !== undefined) return { status: 'partial', value: value as object, ...why, ...shared };
  return {
    status: worst.status as Exclude<Field['status'], 'found' | 'partial'>,
    value: null,
    ...why,
    ...shared,
  };
}
