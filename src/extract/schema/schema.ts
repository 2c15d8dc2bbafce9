import type { StandardJSONSchemaV1, StandardSchemaV1, StandardTypedV1 } from '@standard-schema/spec';
import { isRecord } from '../../model/api.ts';
import type { FieldSpec } from '../../model/field.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { isSummary, type JsonSchema, specsOf } from './json-schema.ts';
import { assertNames, badFields } from './names.ts';
import { type FieldPlan, refusalsIn } from './plan.ts';
import { standardPlan } from './standard.ts';

/** Names, a Standard Schema that can give JSON Schema (as Zod 4 can), or the JSON Schema of an object. */
export type Fields = readonly string[] | StandardJSONSchemaV1 | { readonly [keyword: string]: unknown };

export type DataOf<F extends Fields> = F extends readonly string[]
  ? Record<F[number], string>
  : F extends StandardTypedV1
    ? StandardTypedV1.InferOutput<F>
    : Record<string, unknown>;

export function planOf(fields: Fields): FieldPlan {
  if (Array.isArray(fields)) {
    assertNames(fields);
    const specs = fields.map((name): FieldSpec => ({ name, type: isSummary(name) ? 'summary' : 'text' }));
    return { specs, validate: async (values) => (name) => ({ value: values[name] }) };
  }
  if (Object(fields)['~standard']) return standardPlan(fields as StandardJSONSchemaV1 & StandardSchemaV1);
  if (!isRecord(fields)) throw badFields(phrase('extract.not-fields'), phrase('extract.not-fields.next'));
  return jsonSchemaPlan(fields);
}

function jsonSchemaPlan(schema: JsonSchema): FieldPlan {
  const load = async () => (await import('./constraints.ts')).constraintsOf(schema);
  let loaded: ReturnType<typeof load> | undefined;
  return {
    specs: specsOf(schema),
    async validate(values) {
      loaded ??= load();
      const all = (await loaded)(values);
      return (name) => {
        const refusals = refusalsIn(name, all);
        return refusals.length ? { refusals } : { value: values[name] };
      };
    },
  };
}
