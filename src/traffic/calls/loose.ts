import { isRecord } from '../../model/api.ts';

// Saved traffic can hold anything anywhere. These read it without trusting its shape.

export { recordsOf } from '../../model/api.ts';

export type LooseObject = Record<string, unknown>;

export const fieldsOf = (value: unknown): LooseObject => (isRecord(value) ? value : {});

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** The value at a path of keys, if there is one. */
export function dig(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => fieldsOf(inner)[key], value);
}
