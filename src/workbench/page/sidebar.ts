// The documents, and what can be done with the whole session.

import { type Child, h } from '../../render/markup.ts';
import { sizeText } from '../../text/sizes.ts';
import { type ListedDocument, reportOf } from '../protocol.ts';
import { closeButton } from './banner.ts';
import { say, settings, state, words } from './state.ts';

function listed({ id, name, bytes, notes }: ListedDocument): Child {
  return h(
    'li',
    { 'data-id': id },
    h(
      'div',
      {},
      h('cite', {}, say(name)),
      ' ',
      h('span.place', {}, sizeText(bytes)),
      notes.map((note) => h('p.caveat', {}, say(note))),
    ),
    closeButton('remove', words().remove(say(name))),
  );
}

export function sidebar(): Child {
  const text = words();
  const { language, session, server } = state;
  const [reading] = session.reading;
  const isUp = server === 'up';
  const hasResults = session.entries.some((entry) =>
    entry.type === 'grid' ? entry.parts.length : reportOf(entry),
  );
  return [
    h(
      'div.brand',
      {},
      h('h1', {}, 'citetrail'),
      h(
        'button.plain',
        { 'data-action': 'language', lang: language === 'zh' ? 'en' : 'zh-CN' },
        text.otherLanguage,
      ),
    ),
    h(
      'section',
      {},
      h('p.label', {}, text.documents),
      h('ul.files', { 'aria-label': text.documents }, session.documents.map(listed)),
      h(
        'label.drop',
        {},
        h('input', { type: 'file', name: 'documents', multiple: true }),
        h('strong', {}, text.add),
        ' ',
        h('span', { role: 'status' }, reading && isUp ? text.reading(reading) : text.formats),
      ),
    ),
    h(
      'div.actions',
      {},
      h('label.plain', {}, h('input', { type: 'file', name: 'exchanges', multiple: true }), text.open),
      isUp &&
        hasResults &&
        h('a.plain', { href: `api/report?language=${language}`, download: true }, text.report),
      isUp && session.entries.length && h('button.plain', { 'data-action': 'startOver' }, text.startOver),
    ),
    h('p.privacy', {}, settings.offline ? text.staysHere : text.sentTo(settings.model)),
  ];
}
