import { isFatal } from '../../claude/errors.ts';
import { type PrepareOptions, prepare } from '../../claude/prepare.ts';
import type { SendOptions } from '../../claude/send.ts';
import type { Document } from '../../model/document.ts';
import { CitetrailError } from '../../model/error.ts';
import type { Exchange } from '../../model/exchange.ts';
import { type Extraction, type FieldSpec, itemsOf } from '../../model/field.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { blocksIn } from '../../request/blocks.ts';
import type { Prepared } from '../../request/build.ts';
import { FIELD_INSTRUCTION, writeFieldPrompt } from '../../request/field-prompt.ts';
import { type CheckOptions, extractionOf, failureFrom, type Round, readRound } from '../parse.ts';
import type { FieldPlan } from '../schema/plan.ts';

export interface AskingOptions
  extends Omit<PrepareOptions, 'question' | 'history' | 'documents'>,
    SendOptions,
    CheckOptions {
  /** Asks once more, for the fields that failed. The default is true. */
  retry?: boolean;
}

/** Any way of getting an answer: a direct call, the disk, or a batch's results. */
export type Call = (prepared: Prepared) => Promise<Exchange>;

/** The second request names at most this many faults of one list, which is enough to show the model what is wrong. */
const MOST_FAULTS = 5;

interface CheckedFirstAnswer {
  round: Round;
  result: Extraction;
  again?: { specs: FieldSpec[]; prepared: Prepared };
}

export async function firstRequest(
  plan: FieldPlan,
  documents: readonly Document[],
  options: AskingOptions,
): Promise<Prepared> {
  // A schema that the validator cannot use is refused before anything is paid for.
  await plan.validate({});
  const { instruction = FIELD_INSTRUCTION } = options;
  return prepare({ ...options, documents, instruction, question: writeFieldPrompt(plan.specs) });
}

/** Checks a first answer. For the fields that failed it gives the same request, with another question. */
export async function checkFirstAnswer(
  plan: FieldPlan,
  exchange: Exchange,
  options: AskingOptions,
): Promise<CheckedFirstAnswer> {
  const round = await readRound(exchange, plan, options);
  const result = extractionOf(plan, [round], options);
  const faults = new Map(
    Object.entries(result.fields).flatMap(([name, field]) => {
      // An unchecked value is asked for again only if its quote moved: otherwise the next could not be checked either.
      const failed = itemsOf(name, field).filter(
        ({ status, reason, citations }) =>
          reason && (status !== 'unchecked' || citations[0]?.position === 'moved'),
      );
      const reasons = failed
        .slice(0, MOST_FAULTS)
        .map(({ path, reason }) => (path === name ? reason : `${path}: ${reason}`));
      return failed.length ? [[name, reasons.join(' ')]] : [];
    }),
  );
  if (!faults.size || options.retry === false) return { round, result };

  const specs = plan.specs.filter(({ name }) => faults.has(name));
  const question = { type: 'text', text: writeFieldPrompt(specs, faults) };
  const { stream: _, ...request } = exchange.request as Exchange['request'] & { stream?: boolean };
  const messages = request.messages.map((turn) => ({ ...turn, content: blocksIn(turn).with(-1, question) }));
  return {
    round,
    result,
    again: { specs, prepared: { request: { ...request, messages }, sources: exchange.sources } },
  };
}

/** If the second call fails, the fields of the first answer stand. */
export async function withRetry(
  plan: FieldPlan,
  first: Exchange,
  call: Call,
  options: AskingOptions,
): Promise<Extraction> {
  const { round, result, again } = await checkFirstAnswer(plan, first, options);
  if (!again) return result;
  let second: Exchange;
  try {
    second = await call(again.prepared);
  } catch (error) {
    if (!(error instanceof CitetrailError) || isFatal(error)) throw error;
    const { message: problem, next } = failureFrom(error);
    return extractionOf(plan, [round], options, {
      message: phrase('extract.retry-failed', { problem }),
      next,
    });
  }
  return extractionOf(
    plan,
    [round, await readRound(second, plan, options, { specs: again.specs, before: round })],
    options,
  );
}
