import type { StandardJSONSchemaV1, StandardSchemaV1, StandardTypedV1 } from '@standard-schema/spec';
import { isRecord } from '../../model/api.ts';
import { messageOf } from '../../model/error.ts';
import type { FieldSpec } from '../../model/field.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { brokenConstraints, type Refusal } from './constraints.ts';
import { DATE_OBJECT, isSummary, type JsonSchema, resolved, specsOf } from './json-schema.ts';
import { assertNames, badFields } from './names.ts';

/** Names, a Standard Schema that can give JSON Schema (as Zod 4 can), or the JSON Schema of an object. */
export type Fields = readonly string[] | StandardJSONSchemaV1 | { readonly [keyword: string]: unknown };

export type DataOf<F extends Fields> = F extends readonly string[]
  ? Record<F[number], string>
  : F extends StandardTypedV1
    ? StandardTypedV1.InferOutput<F>
    : Record<string, unknown>;

type Checked = { value: unknown } | { refusals: Refusal[] };

/** What to ask for, and the user's own rules for what comes back. */
export interface Plan {
  specs: FieldSpec[];
  /** Judges the values that were read, by name. Any field may be absent. */
  validate(values: Record<string, unknown>): Promise<Map<string, Checked>>;
}

export function planOf(fields: Fields): Plan {
  if (Array.isArray(fields)) {
    assertNames(fields);
    const specs = fields.map((name): FieldSpec => ({ name, type: isSummary(name) ? 'summary' : 'text' }));
    return { specs, validate: (values) => each(values, (_, value) => ({ value })) };
  }
  if (Object(fields)['~standard']) return standardPlan(fields as StandardJSONSchemaV1 & StandardSchemaV1);
  if (!isRecord(fields)) throw badFields(phrase('extract.not-fields'), phrase('extract.not-fields.next'));
  const root: JsonSchema = fields;
  const check = (name: string, value: unknown): Checked => {
    const refusals = brokenConstraints(value, Object(resolved(root, root).properties)[name], root);
    return refusals.length ? { refusals } : { value };
  };
  return { specs: specsOf(root), validate: (values) => each(values, check) };
}

const refusalsOf = (issues: readonly StandardSchemaV1.Issue[]): Refusal[] =>
  issues.map(({ message, path = [] }) => ({ message, steps: path.map((step) => Object(step).key ?? step) }));

async function each(
  values: Record<string, unknown>,
  check: (name: string, value: unknown) => Checked | Promise<Checked>,
): Promise<Map<string, Checked>> {
  const results = new Map<string, Checked>();
  for (const [name, value] of Object.entries(values)) results.set(name, await check(name, value));
  return results;
}

function standardPlan(schema: StandardJSONSchemaV1 & StandardSchemaV1): Plan {
  const standard = schema['~standard'];
  const input = jsonSchemaOf(standard, 'input');
  const specs = specsOf(input);
  // A whole schema gives no output while a required field is absent, so each field's own schema is asked first.
  const parts: Record<string, StandardSchemaV1 | undefined> = Object(
    Object(schema).shape ?? Object(schema).entries,
  );

  async function validate(values: Record<string, unknown>): Promise<Map<string, Checked>> {
    const whole = await standard.validate?.(values);
    const isAll = specs.every(({ name, whenAbsent }) => whenAbsent === 'omit' || Object.hasOwn(values, name));
    return each(values, async (name, value) => {
      // An issue with no path is about the fields together, which means little while some are absent.
      const refusals = refusalsOf(whole?.issues ?? []).flatMap(({ message, steps: [first, ...steps] }) =>
        (first === undefined ? isAll : first === name) ? { message, steps } : [],
      );
      if (refusals.length) return { refusals };
      if (whole && !whole.issues) return { value: Object(whole.value)[name] };
      const own = await parts[name]?.['~standard']?.validate(value);
      if (own) return own.issues ? { refusals: refusalsOf(own.issues) } : { value: own.value };
      return !whole || keepsType(standard, input, name)
        ? { value }
        : { refusals: [{ message: phrase('extract.schema-transforms'), steps: [] }] };
    });
  }
  return { specs, validate };
}

function keepsType(standard: StandardJSONSchemaV1.Props, input: JsonSchema, name: string): boolean {
  const typeIn = (root: JsonSchema): unknown =>
    resolved(Object(resolved(root, root).properties)[name], root).type;
  try {
    return typeIn(input) === typeIn(jsonSchemaOf(standard, 'output'));
  } catch {
    return false;
  }
}

/** Zod calls a Date unrepresentable unless it is told how to write one. */
const zodOptions = {
  unrepresentable: 'any',
  override({
    zodSchema,
    jsonSchema,
  }: {
    zodSchema: { _zod: { def: { type: string } } };
    jsonSchema: object;
  }): void {
    if (zodSchema._zod.def.type === 'date')
      Object.assign(jsonSchema, { type: 'string', format: DATE_OBJECT });
  },
};

function jsonSchemaOf(
  { jsonSchema, vendor }: StandardJSONSchemaV1.Props,
  side: 'input' | 'output',
): JsonSchema {
  if (!jsonSchema)
    throw badFields(phrase('extract.no-json-schema', { vendor }), phrase('extract.no-json-schema.next'));
  try {
    return jsonSchema[side]({
      target: 'draft-2020-12',
      ...(vendor === 'zod' && { libraryOptions: zodOptions }),
    });
  } catch (error) {
    throw badFields(
      phrase('extract.json-schema-failed', { problem: messageOf(error) }),
      phrase('extract.json-schema-failed.next'),
    );
  }
}
