import { isFatal } from '../claude/errors.ts';
import { type PrepareOptions, prepare } from '../claude/prepare.ts';
import { type SendOptions, send } from '../claude/send.ts';
import type { Document } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import type { Exchange } from '../model/exchange.ts';
import { type Extraction, type FieldSpec, isSettled } from '../model/field.ts';
import type { Prepared } from '../request/build.ts';
import { FIELD_INSTRUCTION, writeFieldPrompt } from '../request/field-prompt.ts';
import { type CheckOptions, extractionOf, readRound } from './parse.ts';
import { type DataOf, type Fields, type Plan, planOf } from './schema.ts';

export interface ExtractOptions<F extends Fields = Fields>
  extends Omit<PrepareOptions, 'question' | 'history' | 'documents'>,
    SendOptions,
    CheckOptions {
  documents: readonly Document[];
  fields: F;
  /** Asks once more, for the fields that failed. The default is true. */
  retry?: boolean;
}

/** Typed fields from documents, each with its checked quote. A field that fails is a finding, not an error. */
export async function extract<const F extends Fields>(
  options: ExtractOptions<F>,
): Promise<Extraction<DataOf<F>>> {
  const call = (prepared: Prepared): Promise<Exchange> => send(options.client, prepared, options);
  return (await extractWith(call, planOf(options.fields), options)) as Extraction<DataOf<F>>;
}

/** Reads the fields out of a response that was obtained elsewhere. It makes no call. */
export async function parseFields<const F extends Fields>(
  exchange: Exchange,
  options: CheckOptions & { fields: F },
): Promise<Extraction<DataOf<F>>> {
  const plan = planOf(options.fields);
  const round = await readRound(exchange, plan.specs, options);
  return (await extractionOf(plan, [round], options)) as Extraction<DataOf<F>>;
}

/** The question to put after your own documents, for an answer that `parseFields` can read. */
export function fieldsPrompt(fields: Fields): string {
  return writeFieldPrompt(planOf(fields).specs);
}

/** Both rounds, through any way of getting an answer. If only the second call fails, the first one's fields stand. */
export async function extractWith(
  call: (prepared: Prepared) => Promise<Exchange>,
  plan: Plan,
  options: Omit<ExtractOptions, 'fields'>,
): Promise<Extraction> {
  const ask = async (specs: FieldSpec[], faults?: Map<string, string>): ReturnType<typeof readRound> => {
    const question = writeFieldPrompt(specs, faults);
    const prepared = await prepare({
      ...options,
      instruction: options.instruction ?? FIELD_INSTRUCTION,
      question,
    });
    return readRound(await call(prepared), specs, options);
  };
  const first = await ask(plan.specs);
  const result = await extractionOf(plan, [first], options);
  const failed = Object.entries(result.fields).filter(([, field]) => !isSettled(field));
  if (!failed.length || options.retry === false) return result;

  const faults = new Map(failed.map(([name, field]) => [name, 'reason' in field ? `${field.reason}` : '']));
  try {
    const specs = plan.specs.filter(({ name }) => faults.has(name));
    return await extractionOf(plan, [first, await ask(specs, faults)], options);
  } catch (error) {
    if (!(error instanceof CitetrailError) || isFatal(error)) throw error;
    return extractionOf(plan, [first], options, `Asking again failed. ${error.message}`);
  }
}
