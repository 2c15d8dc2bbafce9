import { checkClaim, type Evidence } from '../../claims/support.ts';
import { indexed } from '../../figures/alignment.ts';
import { read } from '../../figures/read.ts';
import { checkValues } from '../../figures/value-checks.ts';
import type { FieldSpec } from '../../model/field.ts';
import type { Quantity } from '../../model/quantity.ts';
import { wordsOfName } from '../../request/field-prompt.ts';
import { type DateOrder, readBoolean } from '../values.ts';
import { contradicts, otherChoice } from './denial.ts';
import { type Holding, OPPOSITE, unsupported } from './fault.ts';
import { holdingQuantity } from './quantity.ts';
import { holdingText } from './text.ts';

/** Is the value in its quote? One that cannot be there literally is checked for conflicts with it instead. */
export function holding(
  { value, quantity }: { value: unknown; quantity?: Quantity },
  spec: FieldSpec,
  quote: Evidence,
  order?: DateOrder,
): Holding {
  const text = String(value);
  if (quantity) return holdingQuantity(quantity, spec, quote.reading(), order);
  if (spec.type === 'summary') return holdingSummary(text, quote);
  const mayAnswer = spec.type !== 'string' && (spec.type !== 'text' || text.length <= 5);
  const answer = mayAnswer ? readBoolean(text) : undefined;
  if (answer !== undefined)
    return contradicts(quote.reading(), wordsOfName(spec.name), answer) ? OPPOSITE : { inferred: true };
  if (spec.type !== 'enum') return holdingText(text, spec, quote);
  const other = otherChoice(quote.reading(), text, spec.choices ?? []);
  if (other) return unsupported(`is not what its quote says: "${other}".`);
  return contradicts(quote.reading(), wordsOfName(text), true) ? OPPOSITE : { inferred: true };
}

function holdingSummary(text: string, quote: Evidence): Holding {
  const { status, reason } = checkClaim(text, quote);
  if (status === 'contradicted') return unsupported(`conflicts with its quote. ${reason}`);
  const { absent } = checkValues(indexed(read(text)), quote.reading());
  if (!absent[0]) return { inferred: true };
  return unsupported(`has "${text.slice(absent[0].start, absent[0].end)}", which is not in its quote.`);
}
