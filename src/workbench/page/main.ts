// Handles the user's actions. Most are only sent to the server, and the page is redrawn from its new state.
import { messageOf } from '../../model/error.ts';
import { isComposing, keep, recall, switchLanguage } from './browser.ts';
import { draw } from './draw.ts';
import { followServer } from './follow.ts';
import { type ComposerMode, call, canSend, part, state, words } from './state.ts';
import { upload, uploaded } from './upload.ts';

draw();
const box = part<HTMLTextAreaElement>('textarea');
box.value = recall('draft') ?? '';
void followServer(draw);

function complain(message: string): void {
  // When the server is gone, the page says so already.
  if (state.server === 'up' && !state.errors.includes(message)) draw({ errors: [...state.errors, message] });
}

/** Resolves with whether the server took it. */
async function send(mode: ComposerMode, text: string): Promise<boolean> {
  if (!text || !canSend()) return false;
  draw({ isSending: true });
  try {
    await uploaded();
    await call('POST', mode === 'grid' ? 'grids' : 'answers', JSON.stringify({ text }));
    state.refusal = '';
    return true;
  } catch (error) {
    state.refusal = messageOf(error);
    return false;
  } finally {
    draw({ isSending: false });
  }
}

async function sendDraft(): Promise<void> {
  const draft = box.value;
  if (!(await send(state.mode, draft.trim()))) return;
  // More may have been typed in the meantime.
  if (box.value.startsWith(draft)) box.value = box.value.slice(draft.length);
  keep('draft', box.value);
}

/** By a control's `data-action`. Each gets the nearest `data-id`. */
const actions: Record<string, (id: string) => unknown> = {
  stop: () => call('POST', 'stop'),
  remove: (id) => call('DELETE', `documents/${id}`),
  startOver: () => confirm(words().confirmStartOver) && call('DELETE', 'session'),
  closeNotice: (id) => call('DELETE', `notices/${id}`),
  closeEntry: (id) => call('DELETE', `entries/${id}`),
  closeError: (index) => draw({ errors: state.errors.toSpliced(Number(index), 1) }),
  closeRefusal: () => draw({ refusal: '' }),
  closeOffline: () => draw({ showsOffline: false }),
  language: () => draw({ language: switchLanguage(state.language) }),
  mode(mode) {
    keep('mode', mode);
    draw({ mode: mode as ComposerMode });
    box.focus();
  },
  async again(id) {
    const entry = state.session.entries.find((each) => each.id === id);
    if (entry && entry.type !== 'divider' && (await send(entry.type, entry.title)))
      await call('DELETE', `entries/${id}`);
  },
};

const attempt = (action: () => unknown): void =>
  void Promise.resolve()
    .then(action)
    .catch((error) => complain(messageOf(error)));

document.addEventListener('click', ({ target }) => {
  const control = (target as Element).closest<HTMLElement>('[data-action]');
  const id = control?.closest<HTMLElement>('[data-id]')?.dataset.id ?? '';
  attempt(() => actions[control?.dataset.action ?? '']?.(id));
});
box.addEventListener('input', () => keep('draft', box.value));
box.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || event.shiftKey || isComposing(event)) return;
  event.preventDefault();
  attempt(sendDraft);
});
part('form').addEventListener('submit', (event) => {
  event.preventDefault();
  attempt(sendDraft);
});
part('header').addEventListener('change', ({ target }) => {
  const input = target as HTMLInputElement;
  upload([...(input.files ?? [])], input.name === 'exchanges', complain);
  input.value = '';
});
for (const type of ['dragover', 'dragleave', 'drop'] as const) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.toggle('dragging', type === 'dragover');
    if (type === 'drop') upload([...event.dataTransfer.files], false, complain);
  });
}
