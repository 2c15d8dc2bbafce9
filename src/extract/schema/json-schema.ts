import { matches } from '../../language/fields.ts';
import { isRecord } from '../../model/api.ts';
import type { FieldSpec } from '../../model/field.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { assertNames, badFields } from './names.ts';

export type JsonSchema = Record<string, unknown>;

/** Our own `format` for a Date object, which JSON Schema has no word for. */
export const DATE_OBJECT = 'date-object';

const MOST_REFERENCES = 20;
/** A schema that nests deeper refers to itself. */
const DEEPEST = 6;

export const isSummary = (name: string, description = ''): boolean =>
  matches('summary', `${name} ${description}`);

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
    else
      return allOf
        ? { type: 'intersection' }
        : { ...rest, type: 'union', alternatives: real.map((each) => ({ ...rest, ...each })) };
  }
  return { type: 'recursive' };
}

function pointedTo(reference: string, root: JsonSchema): JsonSchema {
  const [start, ...steps] = reference.split('/');
  const target = steps.reduce((node, step) => Object(node)[step], start === '#' ? root : undefined);
  if (isRecord(target)) return target;
  throw badFields(phrase('extract.bad-reference', { reference }), phrase('extract.bad-reference.next'));
}

/** The fields of an object schema, or the columns of the record that `parents` lead to. */
export function specsOf(schema: JsonSchema, root = schema, parents: string[] = []): FieldSpec[] {
  const { properties, required } = resolved(schema, root);
  if (!isRecord(properties)) {
    throw badFields(
      parents.length
        ? phrase('extract.no-columns', { field: parents.join('.') })
        : phrase('extract.no-properties'),
      phrase('extract.no-properties.next'),
    );
  }
  assertNames(Object.keys(properties));
  return Object.entries(properties).map(([name, property]) => {
    const outer = resolved(property, root);
    const list = outer.type === 'array';
    const node = list ? resolved(outer.items, root) : outer;
    const texts = new Set([outer.description, node.description].filter(Boolean));
    const description = [...texts].join(' ') || undefined;
    const path = [...parents, name];
    const type = isRecord(property) ? typeOf(node, root, isSummary(name, description)) : undefined;
    if (!type || path.length > DEEPEST)
      throw badFields(phrase('extract.bad-type', { field: path.join('.') }), phrase('extract.bad-type.next'));
    const isRequired = Array.isArray(required) && required.includes(name);
    return {
      name,
      ...type,
      description,
      list,
      columns: type.type === 'record' ? specsOf(node, root, path) : undefined,
      whenAbsent: !isRequired ? 'omit' : outer.nullable ? 'null' : undefined,
    };
  });
}

type Typed = Pick<FieldSpec, 'type' | 'choices' | 'asDate' | 'alternatives'>;

/** The narrowest first, since any value can be read as a string. */
const UNION_ORDER: FieldSpec['type'][] = ['enum', 'date', 'money', 'integer', 'number', 'boolean', 'string'];

const alternativesOf = ({ alternatives }: JsonSchema, root: JsonSchema): JsonSchema[] =>
  Array.isArray(alternatives) ? alternatives.map((each) => resolved(each, root)) : [];

function unionOf(node: JsonSchema, root: JsonSchema): Typed | undefined {
  const types = alternativesOf(node, root).map((each) =>
    each.alternatives ? undefined : typeOf(each, root),
  );
  const alternatives = UNION_ORDER.flatMap((type) =>
    types.flatMap((each) => (each?.type === type ? each : [])),
  );
  return alternatives.length === types.length ? { type: 'union', alternatives } : undefined;
}

function typeOf(node: JsonSchema, root: JsonSchema, summary = false): Typed | undefined {
  if (node.alternatives) return unionOf(node, root);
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
