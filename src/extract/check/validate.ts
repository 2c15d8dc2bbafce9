import type { FieldItem } from '../../model/field.ts';
import { because, phrase, type Wording } from '../../model/messages/phrase.ts';
import { type AssembledValue, assembleValue } from '../assemble.ts';
import type { FieldPlan, SchemaRefusal } from '../schema/plan.ts';

export interface Validated {
  items: Map<string, FieldItem[]>;
  /** As the schema gives them, transforms and all. */
  values: Map<string, unknown>;
}

/** Checks the values against the user's schema. An item that it refuses becomes `invalid`, and the rest are tried again. */
export async function validate(plan: FieldPlan, items: Map<string, FieldItem[]>): Promise<Validated> {
  const wholes = new Map(
    plan.specs.map((spec) => [spec.name, assembleValue(spec, items.get(spec.name) ?? [])]),
  );
  const given = [...wholes].flatMap(({ 0: name, 1: { value } }) =>
    value === undefined ? [] : [[name, value] as const],
  );
  const values = new Map<string, unknown>();
  const refused = new Map<FieldItem, Wording>();
  const verdictOn = await plan.validate(Object.fromEntries(given));
  for (const [name] of given) {
    const checked = await verdictOn(name);
    if ('value' in checked) values.set(name, checked.value);
    else
      for (const refusal of checked.refusals)
        for (const item of refusedItems(wholes.get(name) as AssembledValue, refusal))
          refused.set(item, refusal.message);
  }
  if (!refused.size) return { items, values };
  const marked = (item: FieldItem): FieldItem =>
    refused.has(item)
      ? {
          ...item,
          status: 'invalid',
          value: null,
          proposed: item.value,
          decidedBy: 'rule',
          score: undefined,
          ...because(phrase('extract.schema-refuses', { problem: refused.get(item) ?? '' })),
        }
      : item;
  return validate(plan, new Map([...items].map(([name, own]) => [name, own.map(marked)])));
}

/** The found items of the smallest part of a value that a refusal points to. */
function refusedItems(whole: AssembledValue, { steps }: SchemaRefusal): FieldItem[] {
  let part = whole;
  for (const step of steps) {
    const inner = part.parts?.get(String(step));
    if (inner?.value === undefined) break;
    part = inner;
  }
  return part.items.filter(({ status }) => status === 'found');
}
