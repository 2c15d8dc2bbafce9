import { isRecord } from '../model/api.ts';
import type { FieldSpec } from '../model/field.ts';
import { assertNames, badFields } from './names.ts';

export type JsonSchema = Record<string, unknown>;

/** Our own `format` for a Date object, which JSON Schema has no word for. */
export const DATE_OBJECT = 'date-object';

const SUMMARY = /summar(?:y|i[sz]e)|synopsis|in your own words|摘要|概述|概要|概括|总结|简述/i;
const MOST_REFERENCES = 20;
const TYPES =
  'a string, number, date, boolean, enum, {amount, currency}, flat record, or a list of one of these';

export const isSummary = (name: string, description = ''): boolean => SUMMARY.test(`${name} ${description}`);

/** A node without its references and wrappers. `nullable` says that null was among its alternatives. */
export function resolved(start: unknown, root: JsonSchema): JsonSchema {
  let node: JsonSchema = isRecord(start) ? start : {};
  for (let step = 0; step < MOST_REFERENCES; step++) {
    const { $ref, allOf, anyOf, oneOf, ...rest } = node;
    const alternatives = [allOf ?? anyOf ?? oneOf ?? []].flat().map((each): JsonSchema => Object(each));
    const types = Array.isArray(rest.type) ? rest.type.map((type) => ({ type })) : undefined;
    const all: JsonSchema[] = types ?? alternatives;
    if (types) delete rest.type;
    const real = all.filter(({ type }) => type !== 'null');
    if (real.length < all.length) rest.nullable = true;
    if (typeof $ref === 'string') node = { ...pointedTo($ref, root), ...rest };
    else if (real.length === 1) node = { ...real[0], ...rest };
    else if (!all.length) return node;
    else if (real.every((each) => 'const' in each || 'enum' in each))
      return { ...rest, enum: real.flatMap((each) => each.enum ?? each.const) };
    else return { type: 'union' };
  }
  return { type: 'recursive' };
}

function pointedTo(reference: string, root: JsonSchema): JsonSchema {
  const [start, ...steps] = reference.split('/');
  const target = steps.reduce((node, step) => Object(node)[step], start === '#' ? root : undefined);
  if (isRecord(target)) return target;
  throw badFields(
    `The schema refers to ${reference}, which is not in it.`,
    'Put the definition under "$defs".',
  );
}

/** The fields of an object schema, or the columns of the record that `parent` names. */
export function specsOf(schema: JsonSchema, root = schema, parent?: string): FieldSpec[] {
  const { properties, required } = resolved(schema, root);
  if (!isRecord(properties)) {
    throw badFields(
      `${parent ? `The field "${parent}"` : 'The schema'} has no "properties".`,
      'Give the schema of an object, with a property for each field.',
    );
  }
  assertNames(Object.keys(properties));
  return Object.entries(properties).map(([name, property]) => {
    const outer = resolved(property, root);
    const list = outer.type === 'array';
    const node = list ? resolved(outer.items, root) : outer;
    const texts = new Set([outer.description, node.description].filter(Boolean));
    const description = [...texts].join(' ') || undefined;
    const path = parent ? `${parent}.${name}` : name;
    const type = isRecord(property) ? typeOf(node, isSummary(name, description)) : undefined;
    if (!type || (parent && (list || type.type === 'record')))
      throw badFields(`The field "${path}" has a type that cannot be extracted.`, `Make it ${TYPES}.`);
    const isRequired = Array.isArray(required) && required.includes(name);
    return {
      name,
      ...type,
      description,
      list,
      columns: type.type === 'record' ? specsOf(node, root, name) : undefined,
      whenAbsent: !isRequired ? 'omit' : outer.nullable ? 'null' : undefined,
    };
  });
}

function typeOf(
  node: JsonSchema,
  summary: boolean,
): Pick<FieldSpec, 'type' | 'choices' | 'asDate'> | undefined {
  const { type = node.properties ? 'object' : 'string', format } = node;
  if (type === 'boolean') return { type };
  const choices = 'const' in node ? [node.const] : node.enum;
  if (Array.isArray(choices)) return { type: 'enum', choices: choices.filter((each) => each !== null) };
  if (type === 'number' || type === 'integer') return { type };
  if (type === 'object')
    return {
      type: Object.keys(Object(node.properties)).sort().join() === 'amount,currency' ? 'money' : 'record',
    };
  if (type !== 'string' || format === 'date-time') return undefined;
  if (format === 'date' || format === DATE_OBJECT) return { type: 'date', asDate: format === DATE_OBJECT };
  return { type: format === 'summary' || summary ? 'summary' : 'string' };
}
