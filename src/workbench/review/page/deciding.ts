// Writing a decision, saving it and taking it back.
import type { Action } from '../../../model/decision.ts';
import { excerpt } from '../../../text/excerpt.ts';
import { revealHighlight } from '../../../viewer/passage.ts';
import type { DecisionReply, Proposal, ShownItem } from '../protocol.ts';
import { update } from './draw.ts';
import { go, showSource } from './moves.ts';
import { quoteAt, selectedQuote } from './source.ts';
import { call, input, part, shared, state, words } from './state.ts';

/** The last reason for each action is offered again, so that a run of like items takes two keys each. */
const reasons: Partial<Record<Action, string>> = {};
/** What this tab has saved, for undo. */
const done: { item: number; decision: string }[] = [];

const labelOf = ({ field, text, name }: ShownItem): string =>
  field ? `${name}, ${field}` : excerpt(text, 60);

export async function begin(action: Action): Promise<void> {
  const item = state.place?.item;
  if (!item || state.isBusy) return;
  if (action === 'accept' && item.bar) return update({ error: words().bar[item.bar] });
  update({
    draft: { action, quote: action === 'correct' ? selectedQuote() : undefined },
    error: '',
    notice: '',
  });
  input('text').value = item.standing[0]?.correction?.text ?? item.text;
  input('find').value = '';
  input('reason').value = action === 'accept' && !item.doubt ? '' : (reasons[action] ?? '');
  const first = input(action === 'correct' ? 'text' : 'reason');
  first.focus();
  first.select();
  if (action === 'correct' && state.source?.pages)
    await showSource({ source: state.source.source, asText: true });
}

export function cancel(): void {
  update({ draft: undefined, error: '' });
  part('article').focus({ preventScroll: true });
}

/** A new quote or value has not been checked yet. */
export function revise(quote = state.draft?.quote): void {
  if (state.draft?.action === 'correct') update({ draft: { action: 'correct', quote }, error: '' });
}

/** Picks the next sentence that has the words. */
export async function findQuote(): Promise<void> {
  const wanted = { source: state.source?.source, at: state.draft?.quote?.end, asText: true };
  const source = await showSource({ ...wanted, find: input('find').value });
  if (!source) return;
  if (!source.text?.found) return update({ error: words().notFound });
  revise(quoteAt(source.text.found));
  revealHighlight(part('.paper'));
}

export async function save(): Promise<void> {
  const [{ draft }, item] = [state, state.place?.item];
  if (!draft || !item || state.isBusy) return;
  const { action, quote, doubted } = draft;
  const proposal: Proposal = {
    action,
    reason: input('reason').value,
    by: input('by').value,
    seen: item.standing.map(({ id }) => id),
    ...(action === 'correct' && { text: input('text').value, quote, anyway: doubted !== undefined }),
  };
  update({ isBusy: true, notice: words().saving, error: '' });
  const reply = await call<DecisionReply>('POST', `items/${item.id}/decide`, JSON.stringify(proposal));
  if ('doubted' in reply) {
    const isCurrent = state.draft === draft;
    update({ isBusy: false, notice: '', ...(isCurrent && { draft: { ...draft, ...reply } }) });
    return part('[type=submit]').scrollIntoView({ block: 'nearest' });
  }
  if ('stale' in reply) {
    await go({ id: item.id });
    return update({ notice: '', error: words().stale });
  }
  if (proposal.reason) reasons[action] = proposal.reason;
  done.push({ item: item.id, decision: reply.saved });
  cancel();
  update({ notice: `${words().saved} · ${shared().action[action]}${shared().colon}${labelOf(item)}` });
  await go({ id: item.id, nextOpen: true });
}

/** Takes back the decision on the item that is shown or, if that is open, the last one that this tab saved. */
export async function undo(): Promise<void> {
  if (state.isBusy) return;
  const shown = state.place?.item;
  const last = shown?.standing[0] ? { item: shown.id, decision: shown.standing[0].id } : done.at(-1);
  if (!last) return update({ notice: words().nothingToUndo });
  update({ isBusy: true });
  const body = JSON.stringify({ decision: last.decision, by: input('by').value });
  const reply = await call<DecisionReply>('POST', `items/${last.item}/undo`, body);
  const index = done.findIndex(({ decision }) => decision === last.decision);
  if (index >= 0) done.splice(index, 1);
  await go({ id: last.item });
  update('stale' in reply ? { notice: '', error: words().staleUndo } : { notice: words().undone });
}
