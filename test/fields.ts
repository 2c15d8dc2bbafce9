import { z } from 'zod';
import { parseFields } from '../src/extract/extract.ts';
import { exchange, quoting, says, textDoc } from './exchanges.ts';

/** Strings are uncited text, and lists are text with its quotes. */
export function parse(text, parts, fields, { stop = 'end_turn', ...options } = {}) {
  const content = parts.map((part) =>
    typeof part === 'string'
      ? says(part)
      : says(part[0], ...part.slice(1).map((quote) => quoting(text, quote))),
  );
  return parseFields(exchange([textDoc(text)], content, { stop_reason: stop }), { fields, ...options });
}

/** One field with one value, citing the whole text or else `quote`. Without a schema, it is asked for by name. */
export async function one(name, schema, value, text, { quote = text, ...options } = {}) {
  const fields = schema ? z.object({ [name]: schema }) : [name];
  return (await parse(text, [`${name}: `, [value, quote]], fields, options)).fields[name];
}

export const statuses = ({ fields }) => Object.values(fields).map(({ status }) => status);
export const money = z.object({ amount: z.number(), currency: z.string() });
export const agreeing = async (items) => items.map(() => ({ verdict: 'supported' }));
