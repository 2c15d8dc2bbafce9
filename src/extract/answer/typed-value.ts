import type { FieldSpec } from '../../model/field.ts';
import type { Phrase } from '../../model/messages/template.ts';
import type { Quantity } from '../../model/quantity.ts';

/** A value in its type, and as a sentence would give it. `quantity` is the figure of a number, money or a date. */
export interface TypedValue {
  type: FieldSpec['type'];
  value: unknown;
  text: string;
  quantity?: Quantity;
}

/** Why a value is not of its field's type. */
export interface Unreadable {
  problem: Phrase;
}

/** How the documents write a date such as 03/04/2026. */
export type DateOrder = 'day-first' | 'month-first';
