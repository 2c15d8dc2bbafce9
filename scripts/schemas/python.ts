import type { Definition } from 'ts-json-schema-generator';
import type { Definitions } from './definitions.ts';

const HEADER = `# Made from the TypeScript types by \`npm run schemas\`. Do not edit.
from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from ._span import Span`;

/** TypeScript has one kind of number. All but these are whole. */
const FRACTION = /^Rect|(?:Score|Confidence)$/;

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
const capitalised = (name: string): string => name[0].toUpperCase() + name.slice(1);
const literal = (value: unknown): string =>
  typeof value === 'string' ? JSON.stringify(value) : capitalised(`${value ?? 'none'}`);

function docstring({ description }: Definition): string[] {
  const text = description?.replace(/\s+/g, ' ').replace(/["\\]/g, '\\$&');
  return text ? [`    """${text}"""`] : [];
}

/** A dataclass for each object, and a `Literal` for each list of words. */
export function pythonTypes({ Report, Span: _writtenByHand, ...rest }: Definitions): string {
  const blocks: string[] = [];

  /** `name` is for a class, should the schema need one. */
  function typeOf(schema: Definition, name: string): string {
    const { $ref, anyOf, type, items, properties, additionalProperties: values } = schema;
    const words = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
    if ($ref) return $ref.split('/').at(-1);
    if (words) return `Literal[${words.map(literal).join(', ')}]`;
    const kinds = anyOf ?? (Array.isArray(type) ? type.map((each) => ({ type: each })) : undefined);
    if (kinds)
      return kinds.map((kind, index) => typeOf(kind as Definition, `${name}${index || ''}`)).join(' | ');
    if (type === 'array') return `list[${typeOf(items as Definition, name.replace(/s$/, ''))}]`;
    if (properties) return classOf(schema, name);
    if (type === 'object') return `dict[str, ${typeof values === 'object' ? typeOf(values, name) : 'Any'}]`;
    if (type === 'number') return FRACTION.test(name) ? 'float' : 'int';
    return { string: 'str', boolean: 'bool', null: 'None' }[type as string] ?? 'Any';
  }

  function classOf(schema: Definition, name: string): string {
    const members = Object.entries(schema.properties as Definitions).flatMap(([key, member]) => {
      const type = typeOf(member, name + capitalised(key));
      const declared = schema.required?.includes(key)
        ? type
        : `${type.replace(/ \| None$/, '')} | None = None`;
      return [`    ${snakeCase(key)}: ${declared}`, ...docstring(member)];
    });
    const head = ['@dataclass(frozen=True, kw_only=True)', `class ${name}:`, ...docstring(schema)];
    blocks.push([...head, ...members].join('\n'));
    return name;
  }

  for (const [name, schema] of Object.entries({ ...rest, ReportFields: Report })) {
    const type = typeOf(schema, name);
    if (type !== name) blocks.push(`${name} = ${type}`);
  }
  return `${[HEADER, ...blocks].join('\n\n\n')}\n`;
}
