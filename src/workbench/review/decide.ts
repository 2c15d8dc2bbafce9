import * as v from 'valibot';
import type { Correction } from '../../model/decision.ts';
import { CitetrailError } from '../../model/error.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import { DOUBT } from '../../review/doubt.ts';
import type { DecisionFile } from '../../review/file.ts';
import { newDecision, newUndo } from '../../review/lines.ts';
import type { Material } from './material/material.ts';
import { barOf } from './place.ts';
import type { DecisionReply, Proposal } from './protocol.ts';
import type { Queue, RankedItem } from './queue.ts';
import { pickedPassage, sourcesOf } from './source.ts';

/** Everything that one review works on. */
export interface Desk {
  material: Material;
  queue: Queue;
  file: DecisionFile;
}

const trimmed = v.pipe(v.string(), v.trim());
const offset = v.pipe(v.number(), v.integer(), v.minValue(0));

const proposalShape = v.object({
  action: v.picklist(['accept', 'reject', 'correct']),
  reason: trimmed,
  by: trimmed,
  seen: v.array(v.string()),
  text: v.optional(trimmed),
  quote: v.optional(v.object({ source: offset, start: offset, end: offset })),
  anyway: v.optional(v.boolean()),
}) satisfies v.GenericSchema<Proposal>;

const refusal = (message: Phrase, next = phrase('review.nothing-saved')): CitetrailError =>
  new CitetrailError('invalid-decision', message, { next });

function parsed<T extends { by: string }>(shape: v.GenericSchema<unknown, T>, body: unknown): T {
  const result = v.safeParse(shape, body);
  if (!result.success) throw refusal(phrase('review.bad-request', { problem: result.issues[0].message }));
  if (!result.output.by) throw refusal(phrase('review.no-name'));
  return result.output;
}

export async function decide(
  { material, queue, file }: Desk,
  entry: RankedItem,
  body: unknown,
): Promise<DecisionReply> {
  const proposal = parsed(proposalShape, body);
  const { action, reason, by, seen } = proposal;
  const bar = action === 'accept' && barOf(entry);
  if (bar) throw refusal(phrase(`review.cannot-accept.${bar}`), phrase('review.cannot-accept.next'));
  // Only agreeing with a pass needs no reason.
  if (!reason && (action !== 'accept' || entry.doubt)) throw refusal(phrase('review.no-reason'));
  const correction = action === 'correct' ? await checked(material, entry, proposal) : undefined;
  const isRefused = correction?.status === 'invalid' || !proposal.anyway;
  if (correction && DOUBT.get(correction.status) !== 0 && isRefused) return { doubted: correction };

  // Nothing is awaited from here to the append, so two tabs cannot both pass this test.
  const ledger = file.ledger();
  const standing = ledger.standing(entry.key);
  if (standing.length !== seen.length || standing.some(({ id }) => !seen.includes(id)))
    return { stale: true };
  const about = { ...entry, lapsed: queue.lapsedBeside(entry, ledger) };
  const decision = newDecision(ledger, about, { action, reason, by, correction });
  file.append([decision]);
  return { saved: decision.id };
}

async function checked(
  material: Material,
  entry: RankedItem,
  { text, quote }: Proposal,
): Promise<Correction> {
  if (!text) throw refusal(phrase('review.no-text'));
  const passage = quote && pickedPassage(await sourcesOf(material, entry), quote);
  return material.check(entry, text, passage);
}

/** Takes back a decision, unless someone has overruled it or taken it back already. */
export function undo({ file }: Desk, entry: RankedItem, body: unknown): DecisionReply {
  const { decision, ...signed } = parsed(v.object({ decision: v.string(), by: trimmed }), body);
  const standing = file.ledger().standing(entry.key);
  if (!standing.some(({ id }) => id === decision)) return { stale: true };
  const line = newUndo(decision, signed.by);
  file.append([line]);
  return { saved: line.id };
}
