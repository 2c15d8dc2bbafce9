import { isRecord } from '../model/api.ts';
import { type JsonSchema, resolved } from './json-schema.ts';

/** By keyword: does a number, or the length of a string or list, keep to the limit? */
const LIMITS: Record<string, Record<string, (size: number, limit: number) => boolean>> = {
  number: {
    minimum: (size, limit) => size >= limit,
    maximum: (size, limit) => size <= limit,
    exclusiveMinimum: (size, limit) => size > limit,
    exclusiveMaximum: (size, limit) => size < limit,
    multipleOf: (size, limit) => Math.abs(size / limit - Math.round(size / limit)) < 1e-9,
  },
  string: { minLength: (size, limit) => size >= limit, maxLength: (size, limit) => size <= limit },
  object: { minItems: (size, limit) => size >= limit, maxItems: (size, limit) => size <= limit },
};

/** The first constraint of a plain JSON Schema that a value breaks. Reading the value has settled its type. */
export function brokenConstraint(value: unknown, schema: unknown, root: JsonSchema): string | undefined {
  const node = resolved(schema, root);
  if (value === null) return undefined;
  if (isRecord(value)) {
    const parts = Object.entries(value);
    return parts
      .map(([name, part]) => brokenConstraint(part, Object(node.properties)[name], root))
      .find(Boolean);
  }
  const size = typeof value === 'string' || Array.isArray(value) ? [...value].length : Number(value);
  for (const [keyword, keeps] of Object.entries(LIMITS[typeof value] ?? {}))
    if (typeof node[keyword] === 'number' && !keeps(size, node[keyword]))
      return `${keyword} is ${node[keyword]}`;
  if (Array.isArray(value))
    return value.map((item) => brokenConstraint(item, node.items, root)).find(Boolean);
  if (Array.isArray(node.enum) && !node.enum.includes(value)) return `enum is ${node.enum.join(', ')}`;
  if (typeof node.pattern === 'string' && typeof value === 'string' && !patternOf(node.pattern).test(value))
    return `pattern is ${node.pattern}`;
  return undefined;
}

/** The Unicode flag refuses needless escapes such as `\-`, which are common, so only patterns that need it get it. */
const patternOf = (source: string): RegExp => new RegExp(source, /\\[pPu]\{/.test(source) ? 'u' : '');
