import { type Block, isTextBlock } from '../../model/api.ts';
import { CitetrailError } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { withWrongNumber } from './wrong-number.ts';

const NAMES = [
  'cut-off',
  'disconnect',
  'stream-error',
  'drop-citations',
  'wrong-number',
  'batch-expired',
  'batch-reply-lost',
] as const;

/** A name, or an HTTP status to refuse the call with, such as 429 or 529. */
export type FaultType = (typeof NAMES)[number] | number;

/** Which calls a fault hits: every one, unless narrowed. */
export type Fault =
  | FaultType
  | {
      type: FaultType;
      /** Only this many calls, the first that it applies to. */
      first?: number;
      only?: 'streamed' | 'unstreamed';
    };

/** `submit` creates a batch, and `item` is one request in it. */
export type CallKind = 'streamed' | 'unstreamed' | 'item' | 'submit';

/** Gives the faults of each call in turn. A call that is refused uses up no other fault. */
export function faultPlan(faults: readonly Fault[] = []): (kind: CallKind) => FaultType[] {
  const plan = faults.map((fault) => ({
    first: Infinity,
    ...(typeof fault === 'object' ? fault : { type: fault }),
  }));
  for (const { type } of plan) {
    if (typeof type === 'number' ? type >= 400 && type <= 599 : NAMES.includes(type)) continue;
    throw new CitetrailError('invalid-option', phrase('workbench.not-a-fault', { type: String(type) }), {
      next: phrase('workbench.not-a-fault.next', { names: NAMES }),
    });
  }
  return (kind) => {
    const due = plan.filter(
      ({ type, first = Infinity, only }) =>
        first > 0 && applies(type, kind) && (!only || (only === 'streamed') === (kind === 'streamed')),
    );
    const refusal = due.find(({ type }) => typeof type === 'number');
    const hit = refusal ? [refusal] : due;
    for (const fault of hit) fault.first--;
    return hit.map(({ type }) => type);
  };
}

function applies(type: FaultType, kind: CallKind): boolean {
  if (type === 'batch-reply-lost' || kind === 'submit')
    return type === 'batch-reply-lost' && kind === 'submit';
  if (type === 'batch-expired') return kind === 'item';
  return kind === 'streamed' || (type !== 'disconnect' && type !== 'stream-error');
}

/** Faults in what the answer says. */
export function damage(content: readonly Block[], faults: readonly FaultType[]): readonly Block[] {
  const changed = faults.includes('wrong-number') ? withWrongNumber(content) : content;
  if (!faults.includes('drop-citations')) return changed;
  return changed.map((block) => (isTextBlock(block) ? { type: 'text', text: block.text } : block));
}
