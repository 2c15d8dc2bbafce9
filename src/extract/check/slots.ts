import { type FieldItem, pathOf } from '../../model/field.ts';
import type { Finding } from '../../model/finding.ts';
import type { StoredRuling } from '../../model/judge.ts';
import { type Claim, isInPlace } from '../../model/report.ts';
import type { Assertion, Evidence } from '../../support/claim.ts';
import type { Posed } from '../../verify/support/assertions.ts';
import { assessClaims } from '../../verify/support/claims.ts';
import { evidenceOf } from '../../verify/support/evidence.ts';
import type { Policy } from '../../verify/support/support.ts';
import type { Slot } from '../answer/slots.ts';
import type { DateOrder } from '../answer/typed-value.ts';
import { itemOf } from './item.ts';
import { poseValue } from './value.ts';

export interface CheckedSlots {
  /** One for each slot. */
  items: FieldItem[];
  /** The verdict on each item that was judged as a claim, by its path. */
  verdicts: Map<string, Claim>;
  findings: Finding[];
  rulings: StoredRuling[];
}

/** Checks each value as the claim "the field is the value", in the same way as a sentence of an answer. */
export async function checkSlots(
  slots: Slot[],
  [answer, positions, , options]: Parameters<Policy>,
  order?: DateOrder,
): Promise<CheckedSlots> {
  const evidence = new Map(evidenceOf(positions).map((each, index) => [options.citations[index], each]));
  const posed: (Posed & { assertion: Assertion })[] = [];
  const pending = slots.map((slot) =>
    slot.given.map((given) => {
      const { start, end, citations } = given.line;
      const quotes = new Set(
        citations.filter(isInPlace).flatMap((each): Evidence | [] => evidence.get(each) ?? []),
      );
      const value = poseValue(given, slot, [...quotes], order);
      if ('assertion' in value) {
        const { assertion } = value;
        posed.push({ cut: { start, end, kind: 'fact', citations: [], sentence: assertion.text }, assertion });
      }
      return value;
    }),
  );
  // The question is left out, since it is our own prompt: its numbers and its "you" must not count as context.
  const setting = { question: '', cited: [] };
  const { assessed, findings, rulings } = await assessClaims(answer, positions, { posed, setting }, options);
  const claims = new Map(posed.map(({ assertion }, index) => [assertion, assessed[index]?.claim as Claim]));
  const verdicts = new Map<string, Claim>();
  const items = slots.map((slot, index) => {
    const fields = (pending[index] ?? []).map((value) => {
      if ('field' in value) return value.field;
      const claim = claims.get(value.assertion) as Claim;
      verdicts.set(pathOf(slot.steps), claim);
      return value.conclude(claim);
    });
    return itemOf(slot, fields);
  });
  return { items, verdicts, findings, rulings };
}
