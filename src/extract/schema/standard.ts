import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { messageOf } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { DATE_OBJECT, type JsonSchema, resolved, specsOf } from './json-schema.ts';
import { badFields } from './names.ts';
import { type FieldPlan, refusalsIn, type SchemaRefusal } from './plan.ts';

const refusalsOf = (issues: readonly StandardSchemaV1.Issue[]): SchemaRefusal[] =>
  issues.map(({ message, path = [] }) => ({ message, steps: path.map((step) => Object(step).key ?? step) }));

/** The plan for a schema of Zod, Valibot or the like. */
export function standardPlan(schema: StandardJSONSchemaV1 & StandardSchemaV1): FieldPlan {
  const standard = schema['~standard'];
  const input = jsonSchemaOf(standard, 'input');
  const specs = specsOf(input);
  // A whole schema gives no output while a required field is absent, so each field's own schema is asked too.
  const parts: Record<string, StandardSchemaV1 | undefined> = Object(
    Object(schema).shape ?? Object(schema).entries,
  );
  return {
    specs,
    async validate(values) {
      const whole = await standard.validate?.(values);
      const all = refusalsOf(whole?.issues ?? []);
      const hasAll = specs.every(
        ({ name, whenAbsent }) => whenAbsent === 'omit' || Object.hasOwn(values, name),
      );
      // An issue with no path is about the fields together, which means little while some are absent.
      const shared = hasAll ? all.filter(({ steps }) => !steps.length) : [];
      return async (name) => {
        const refusals = [...shared, ...refusalsIn(name, all)];
        if (refusals.length) return { refusals };
        if (whole && !whole.issues) return { value: Object(whole.value)[name] };
        const own = await parts[name]?.['~standard']?.validate(values[name]);
        if (own) return own.issues ? { refusals: refusalsOf(own.issues) } : { value: own.value };
        return !whole || keepsType(standard, input, name)
          ? { value: values[name] }
          : { refusals: [{ message: phrase('extract.schema-transforms'), steps: [] }] };
      };
    },
  };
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
