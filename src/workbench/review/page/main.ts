// The review page: its clicks and keys.
import { shortcut } from '../../../viewer/dom.ts';
import { isComposing, switchLanguage } from '../../page/browser.ts';
import type { ListView } from '../protocol.ts';
import { KEYS } from './controls.ts';
import { begin, cancel, findQuote, revise, save, undo } from './deciding.ts';
import { complain, update } from './draw.ts';
import { go, showSource, step } from './moves.ts';
import { selectedQuote } from './source.ts';
import { input, part, state } from './state.ts';

const COMMANDS = {
  accept: () => begin('accept'),
  reject: () => begin('reject'),
  correct: () => begin('correct'),
  undo,
  cancel,
  previous: () => step(-1),
  next: () => step(1),
  nextOpen: () => go({ nextOpen: true }),
  go(at: string) {
    update({ showsList: false });
    return go({ at: Number(at) });
  },
  view(view: string) {
    update({ view: view as ListView });
    return go({ at: 0, id: state.place?.item?.id });
  },
  search: () => input('search').select(),
  list: () => update({ showsList: !state.showsList }),
  language: () => update({ language: switchLanguage(state.language) }),
  text: () => showSource({ source: state.source?.source, asText: true }),
  offset: (at: string) => showSource({ source: state.source?.source, at: Number(at), asText: true }),
};

type Command = keyof typeof COMMANDS;

const BY_KEY = new Map(Object.entries({ ...KEYS, search: '/' }).map(([name, key]) => [key, name as Command]));

async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    complain(error);
  }
}

update();

document.addEventListener('click', ({ target }) => {
  const { command, value = '' } = (target as Element).closest<HTMLElement>('[data-command]')?.dataset ?? {};
  if (command) void attempt(() => COMMANDS[command as Command](value));
});

document.addEventListener('keydown', (event) => {
  const { key, target } = event;
  const act = (action: () => unknown): void => {
    event.preventDefault();
    void attempt(action);
  };
  if (isComposing(event)) return;
  // A held key would submit twice, and the second time would press "Save anyway".
  if (key === 'Enter' && event.repeat) return event.preventDefault();
  if (key === 'Enter' && target === input('find') && input('find').value.trim()) return act(findQuote);
  const leavesInput = key === 'Enter' && (target === input('search') || target === input('by'));
  if (key === 'Escape' || leavesInput) return act(cancel);
  const command = state.draft ? undefined : BY_KEY.get(shortcut(event)?.toLowerCase() ?? '');
  // A key that is held down may move, but never decide or undo.
  if (command && (!event.repeat || command === 'next' || command === 'previous'))
    act(() => COMMANDS[command](''));
});

document.addEventListener('input', ({ target }) => {
  const { name, value } = target as HTMLInputElement;
  if (name === 'text') revise();
  else if (name === 'source')
    void attempt(() => showSource({ source: Number(value), asText: !!state.draft }));
  else if (name === 'search') {
    state.search = value;
    void attempt(() => go({ at: 0 }));
  }
});

part('form').addEventListener('submit', (event) => {
  event.preventDefault();
  void attempt(save);
});

// Drawing the quote ends the selection, so it waits until the mouse, the finger or the Shift key has let go.
for (const type of ['pointerup', 'pointerdown', 'keyup'] as const) {
  document.addEventListener(type, (event) => {
    const isExtending =
      event.shiftKey || (type === 'pointerdown' && part('.paper').contains(event.target as Node));
    const quote = state.draft?.action === 'correct' && !isExtending ? selectedQuote() : undefined;
    if (quote) revise(quote);
  });
}

// Another tab may have decided meanwhile. With a draft open, saving it finds that out.
window.addEventListener('focus', () => {
  if (!state.draft && !state.isBusy) void attempt(() => go({ id: state.place?.item?.id }));
});

void attempt(() => go({ at: -1, nextOpen: true }));
