// Everything around the answers, drawn from the state.
import { type Child, h } from '../../render/markup.ts';
import { iconButton } from '../../viewer/answer.ts';
import { settings, state, words } from './state.ts';

export function size(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KB` : `${Number((bytes / 2 ** 20).toFixed(1))} MB`;
}

export function sidebar(): Child {
  const say = words();
  const { documents, entries, asking, reading, language } = state;
  const files = documents.map(({ id, name, bytes, notes }) =>
    h(
      'li',
      { 'data-id': id },
      h(
        'div',
        {},
        h('cite', {}, name),
        ' ',
        h('span.place', {}, size(bytes)),
        notes.map((note) => h('p.caveat', { lang: 'en' }, note)),
      ),
      iconButton('remove', say.remove(name), 'M4 4l8 8M12 4l-8 8'),
    ),
  );
  return [
    h(
      'div.brand',
      {},
      h('h1', {}, 'citetrail'),
      h(
        'button.plain',
        { 'data-action': 'language', lang: language === 'zh' ? 'en' : 'zh-CN' },
        say.otherLanguage,
      ),
    ),
    h(
      'section',
      {},
      h('p.label', {}, say.documents),
      h('ul.files', { 'aria-label': say.documents }, files),
      h(
        'label.drop',
        {},
        h('input', { type: 'file', name: 'documents', multiple: true }),
        h('strong', {}, say.add),
        ' ',
        h('span', { role: 'status' }, reading ? say.reading(reading) : say.formats),
      ),
    ),
    h(
      'div.actions',
      {},
      h('label.plain', {}, h('input', { type: 'file', name: 'exchanges' }), say.open),
      entries && h('a.plain', { href: `api/report?language=${language}`, download: true }, say.report),
      entries && h('button.plain', { 'data-action': 'clear', disabled: asking }, say.clear),
    ),
    h('p.privacy', {}, settings.offline ? say.staysHere : say.sentTo(settings.model)),
  ];
}

export function notice(): Child {
  return (
    settings.offline &&
    h('p.banner', { role: 'note' }, h('strong', {}, words().offline), ' ', words().offlineHelp)
  );
}

export function welcome(): Child {
  const say = words();
  return [h('h2', {}, say.welcome), h('p', {}, state.documents.length ? say.welcomeReady : say.welcomeEmpty)];
}

export function composer(): Child {
  const say = words();
  const { mode, entries, asking, errors } = state;
  const hint = mode === 'extract' ? say.fields : entries ? say.followUp : say.question;
  const tab = (name: typeof mode, label: string): Child =>
    h('button', { type: 'button', 'data-action': name, 'aria-pressed': `${mode === name}` }, label);
  return [
    h(
      'div',
      { role: 'alert' },
      errors.map((message) => h('p.banner', { 'data-tone': 'error' }, message)),
    ),
    h(
      'div.box',
      {},
      h('textarea', { name: 'text', rows: 1, placeholder: hint, 'aria-label': hint }),
      h(
        'div.modes',
        { role: 'group', 'aria-label': say.mode },
        tab('ask', say.askQuestion),
        tab('extract', say.extractFields),
      ),
      h('button.submit', { type: 'submit', disabled: asking }, say[mode]),
    ),
  ];
}
