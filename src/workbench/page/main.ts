import { messageOf } from '../../model/error.ts';
import { h } from '../../render/markup.ts';
import { wordsFor } from '../../render/words/index.ts';
import { patch } from '../../viewer/dom.ts';
import type { Entry, Snapshot } from '../protocol.ts';
import { isComposing, switchLanguage } from './browser.ts';
import { composer, notice, sidebar, size, welcome } from './chrome.ts';
import { call, settings, state, words } from './state.ts';
import { createSlot, type Slot, titleOf } from './thread.ts';

const part = <T extends HTMLElement>(selector: string): T => document.querySelector(selector) as T;
patch(part('.page'), [
  h('header'),
  h('main', {}, h('div.notice'), h('div.welcome'), h('div.thread'), h('form')),
]);
const slots: Slot[] = [];

function update(changes: Partial<typeof state> = {}): void {
  Object.assign(state, changes, { entries: slots.length });
  document.documentElement.lang = wordsFor(state.language).tag;
  patch(part('header'), sidebar());
  patch(part('.notice'), notice());
  patch(part('.welcome'), !slots.length && welcome());
  patch(part('form'), composer());
}

const complain = (error: unknown): void => update({ errors: [...state.errors, messageOf(error)] });

function addSlot(title: string): Slot {
  const slot = createSlot(title);
  slots.push(slot);
  part('.thread').append(slot.article);
  update();
  return slot;
}

function showEntries(entries: Entry[]): void {
  const first = slots.length;
  for (const entry of entries) addSlot(titleOf(entry)).show(entry);
  slots[first]?.article.scrollIntoView();
}

async function upload(files: File[], kind: string): Promise<void> {
  update({ errors: [] });
  for (const file of files) {
    update({ reading: file.name });
    try {
      if (file.size > settings.uploadBytes)
        throw new Error(words().tooLarge(file.name, size(settings.uploadBytes)));
      const send = <T>(to: string): Promise<T> =>
        call('POST', `${to}?name=${encodeURIComponent(file.name)}`, file);
      if (kind === 'exchanges') showEntries(await send('exchanges'));
      else update({ documents: await send('documents') });
    } catch (error) {
      complain(error);
    }
  }
  update({ reading: undefined });
}

/** Uploads wait for one another, and a question waits for them all. */
let uploads = Promise.resolve();
const queue = (files: File[], kind: string): void => {
  uploads = uploads.then(() => upload(files, kind));
};

async function submit(): Promise<void> {
  const field = part<HTMLTextAreaElement>('textarea');
  const text = field.value.trim();
  if (!text || state.asking) return;
  update({ asking: true });
  await uploads;
  if (!state.documents.length) return update({ asking: false, errors: [words().noDocuments] });
  field.value = '';
  update({ errors: [] });
  const slot = addSlot(text);
  slot.article.scrollIntoView();
  const entry = await (state.mode === 'ask' ? ask : extract)(text, slot);
  if (entry) slot.show(entry);
  // What failed can be sent again without typing it again.
  else field.value ||= text;
  update({ asking: false });
}

async function ask(question: string, { viewer }: Slot): Promise<Entry | undefined> {
  const id = crypto.randomUUID();
  const report = await viewer.connect('api/ask', { method: 'POST', body: JSON.stringify({ id, question }) });
  return report && { id, reports: [report] };
}

function extract(fields: string, slot: Slot): Promise<Entry | undefined> {
  slot.say(h('p.hint', { role: 'status' }, words().extracting));
  return call<Entry>('POST', 'extract', JSON.stringify({ fields })).catch((error) => {
    slot.say(h('p.banner', { role: 'alert', 'data-tone': 'error' }, messageOf(error)));
    return undefined;
  });
}

async function act(action: string | undefined, control: HTMLElement): Promise<void> {
  if (action === 'ask' || action === 'extract') {
    update({ mode: action });
    part('textarea').focus();
  } else if (action === 'remove')
    update({ documents: await call('DELETE', `documents/${control.closest('li')?.dataset.id}`) });
  else if (action === 'language') {
    update({ language: switchLanguage(state.language) });
    for (const slot of slots) slot.show();
  } else if (action === 'clear' && confirm(words().confirmClear)) {
    await call('DELETE', 'session');
    for (const slot of slots.splice(0)) slot.article.remove();
    update({ errors: [] });
  }
}

document.addEventListener('click', ({ target }) => {
  const control = (target as Element).closest<HTMLElement>('[data-action]');
  if (control) act(control.dataset.action, control).catch(complain);
});
part('header').addEventListener('change', ({ target }) => {
  const input = target as HTMLInputElement;
  queue([...(input.files ?? [])], input.name);
  input.value = '';
});
part('form').addEventListener('submit', (event) => {
  event.preventDefault();
  void submit();
});
part('form').addEventListener('keydown', (event) => {
  if (
    event.key !== 'Enter' ||
    event.shiftKey ||
    isComposing(event) ||
    !(event.target instanceof HTMLTextAreaElement)
  )
    return;
  event.preventDefault();
  void submit();
});
for (const type of ['dragover', 'dragleave', 'drop'] as const) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.body.classList.toggle('dragging', type === 'dragover');
    if (type === 'drop') queue([...event.dataTransfer.files], 'documents');
  });
}

update();
uploads = call<Snapshot>('GET', 'session').then(({ documents, entries }) => {
  update({ documents });
  showEntries(entries);
}, complain);
