import { isRecord } from '../../model/api.ts';
import type { Steps } from '../../model/field.ts';
import { phrase, type Wording } from '../../model/messages/phrase.ts';
import { alternativesOf, type JsonSchema, resolved } from './json-schema.ts';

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

/** Why a schema refuses a value, or the part of it that `steps` lead to. */
export interface Refusal {
  message: Wording;
  steps: Steps;
}

/** The constraints of a plain JSON Schema that a value breaks. Reading the value has settled its type. */
export function brokenConstraints(
  value: unknown,
  schema: unknown,
  root: JsonSchema,
  steps: Steps = [],
): Refusal[] {
  const node = resolved(schema, root);
  if (value === null) return [];
  const alternatives = alternativesOf(node, root)
    .filter(({ type = typeof value }) => (type === 'integer' ? 'number' : type) === typeof value)
    .map((each) => brokenConstraints(value, each, root, steps));
  if (alternatives[0]) return alternatives.find(({ length }) => !length) ?? alternatives[0];
  if (isRecord(value))
    return Object.entries(value).flatMap(([name, part]) =>
      brokenConstraints(part, Object(node.properties)[name], root, [...steps, name]),
    );
  const message = brokenKeyword(value, node);
  if (message) return [{ message, steps }];
  return Array.isArray(value)
    ? value.flatMap((item, index) => brokenConstraints(item, node.items, root, [...steps, index]))
    : [];
}

function brokenKeyword(value: unknown, node: JsonSchema): Wording | undefined {
  const broken = (keyword: string) =>
    phrase('extract.schema-constraint', { keyword, limit: [node[keyword]].flat().map(String) });
  const size = typeof value === 'string' || Array.isArray(value) ? [...value].length : Number(value);
  for (const [keyword, keeps] of Object.entries(LIMITS[typeof value] ?? {}))
    if (typeof node[keyword] === 'number' && !keeps(size, node[keyword])) return broken(keyword);
  if ('const' in node && node.const !== value) return broken('const');
  if (Array.isArray(node.enum) && !node.enum.includes(value)) return broken('enum');
  if (typeof node.pattern === 'string' && typeof value === 'string' && !patternOf(node.pattern).test(value))
    return broken('pattern');
  return undefined;
}

/** The Unicode flag refuses needless escapes such as `\-`, which are common, so only patterns that need it get it. */
const patternOf = (source: string): RegExp => new RegExp(source, /\\[pPu]\{/.test(source) ? 'u' : '');
