// The reader cannot do arithmetic, but it can tell which sum some words mean. So it is given a claim with the sum in the
// figure's place: "A year's rent is $[$900 × 12]".
import type { SpelledOut } from '../claim.ts';
import type { CheckContext } from '../matching/context.ts';
import { isInQuestion } from '../matching/needs-no-quote.ts';
import type { Resolutions } from '../matching/resolution.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import type { Sum } from '../sums/sum.ts';
import { isCopy } from '../sums/terms.ts';
import { DIGITS, formulaOf } from '../sums/working.ts';

type Slot = [stated: Figure, meant: Sum | Figure];

function filled([{ quantity, written }, meant]: Slot): string {
  if (!('terms' in meant)) return `[${meant.written}]`;
  const sum = `[${formulaOf(meant)}]`;
  // A sum has no unit of its own, so the figure's stays.
  return isAmount(quantity) && DIGITS.test(written) ? written.replace(DIGITS, () => sum) : sum;
}

/** `slots` are in the claim's order. */
export function spelledOut(slots: Slot[], context: CheckContext): SpelledOut {
  const { text, quotes, others = [] } = context.claim;
  const isAmong = (term: Figure, figures: Figure[]): boolean => figures.some((each) => isCopy(each, term));
  const lenders = slots
    .flatMap(([, meant]) => ('terms' in meant ? meant.terms : []))
    .filter((term) => !isAmong(term, context.cited) && isAmong(term, context.others()))
    .flatMap(({ written }) => others.find((quote) => quote.text.includes(written)) ?? []);
  return {
    text: slots.reduceRight((rest, slot) => {
      const { start, end } = slot[0].quantity;
      return rest.slice(0, start) + filled(slot) + rest.slice(end);
    }, text),
    quotes: [...new Set([...quotes, ...lenders])],
  };
}

/** A claim that works a figure out, or applies a cited one to the user's case. Undefined for any other. */
export function asWorkedOut(resolutions: Resolutions, context: CheckContext): SpelledOut | undefined {
  const all = context.stated.map((stated) => ({ stated, resolution: resolutions.get(stated) }));
  const sums = all.flatMap(({ stated, resolution }): Slot[] =>
    resolution?.is === 'derived' ? [[stated, resolution.sum]] : [],
  );
  if (sums.length) return spelledOut(sums, context);
  const isUsersCase = all.some(
    ({ stated, resolution }) => resolution?.is === 'given' && isInQuestion(stated, context),
  );
  const values = all.flatMap(({ stated, resolution }): Slot[] =>
    resolution?.is === 'found' && isAmount(stated.quantity) ? [[stated, resolution.source]] : [],
  );
  return isUsersCase ? spelledOut(values.slice(-1), context) : undefined;
}
