import { send } from '../claude/send.ts';
import type { Document } from '../model/document.ts';
import type { Exchange } from '../model/exchange.ts';
import type { Extraction } from '../model/field.ts';
import { writeFieldPrompt } from '../request/field-prompt.ts';
import type { CheckOptions } from './parse.ts';
import type { AskingOptions, Call } from './run/asking.ts';
import { type DataOf, type Fields, planOf } from './schema/schema.ts';

export interface ExtractOptions<F extends Fields = Fields> extends AskingOptions {
  documents: readonly Document[];
  fields: F;
}

/** Typed fields from documents, each with its checked quote. A field that fails is a finding, not an error. */
export async function extract<const F extends Fields>(
  options: ExtractOptions<F>,
): Promise<Extraction<DataOf<F>>> {
  const plan = planOf(options.fields);
  const { firstRequest, withRetry } = await import('./run/asking.ts');
  const call: Call = (prepared) => send(options.client, prepared, options);
  const first = await call(await firstRequest(plan, options.documents, options));
  return (await withRetry(plan, first, call, options)) as Extraction<DataOf<F>>;
}

/** Reads the fields out of a response that was obtained elsewhere. It makes no call. */
export async function parseFields<const F extends Fields>(
  exchange: Exchange,
  options: CheckOptions & { fields: F },
): Promise<Extraction<DataOf<F>>> {
  const plan = planOf(options.fields);
  const { extractionOf, readRound } = await import('./parse.ts');
  const round = await readRound(exchange, plan, options);
  return extractionOf(plan, [round], options) as Extraction<DataOf<F>>;
}

/** The question to put after your own documents, for an answer that `parseFields` can read. */
export function fieldsPrompt(fields: Fields): string {
  return writeFieldPrompt(planOf(fields).specs);
}
