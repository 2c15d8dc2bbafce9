import type { FieldSpec, Steps } from '../../model/field.ts';
import type { Wording } from '../../model/messages/phrase.ts';

/** What to ask for, and the user's own rules for what comes back. */
export interface FieldPlan {
  specs: FieldSpec[];
  /** Takes the values that were read, of which any may be absent, and gives the verdict on each by its name. */
  validate(
    values: Record<string, unknown>,
  ): Promise<(name: string) => SchemaVerdict | Promise<SchemaVerdict>>;
}

/** Why a schema refuses a value, or the part of it that `steps` lead to. */
export interface SchemaRefusal {
  message: Wording;
  steps: Steps;
}

/** What a schema makes of one field. */
type SchemaVerdict = { value: unknown } | { refusals: SchemaRefusal[] };

/** Picks the refusals of one field, and takes its name off the front of their steps. */
export const refusalsIn = (name: string, all: SchemaRefusal[]): SchemaRefusal[] =>
  all.flatMap(({ message, steps: [first, ...steps] }) => (first === name ? { message, steps } : []));
