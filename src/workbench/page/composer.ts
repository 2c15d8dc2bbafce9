// The box for a question, with the notices and the progress that stay on screen above it.
import { type Child, h } from '../../render/markup.ts';
import type { WorkEntry } from '../protocol.ts';
import { banner } from './banner.ts';
import { type ComposerMode, canSend, runningEntry, say, settings, state, words } from './state.ts';

/** After this many seconds with no news, the page says so. */
const PATIENCE = 15;

function activity(entry: WorkEntry): string {
  const [text, [file], count] = [words(), state.session.reading, entry.parts.length];
  if (file && entry.state === 'waiting') return text.waitingForFile(file);
  if (entry.type === 'grid') return text.extracting(count, entry.total);
  if (entry.parts.at(-1)?.type === 'search' || (settings.offline && !count)) return text.searching;
  return count ? text.answering : text.waiting;
}

function progress(entry: WorkEntry): Child {
  const silence = Math.floor((Date.now() - state.session.changedAt) / 1000);
  const isSlow = silence >= PATIENCE && entry.state === 'running';
  return h(
    'div.progress',
    { 'data-slow': isSlow },
    h(
      'p',
      {},
      h('span', { role: 'status' }, activity(entry), isSlow && [' ', words().slow]),
      // Outside the status, so that a screen reader does not read out every second.
      isSlow && [' ', h('span.place', {}, words().silence(silence))],
    ),
    h('button.stop', { type: 'button', 'data-action': 'stop' }, words().stop),
  );
}

export function composer(): Child {
  const text = words();
  const { mode, session, server, errors, refusal } = state;
  const running = runningEntry();
  const hint = mode === 'grid' ? text.fields : session.followsUp ? text.followUp : text.question;
  const tab = (name: ComposerMode): Child =>
    h(
      'button',
      { type: 'button', 'data-action': 'mode', 'data-id': name, 'aria-pressed': `${mode === name}` },
      text.modes[name],
    );
  return [
    h(
      'div.notices',
      { role: 'alert' },
      server !== 'up' && h('p.banner', { 'data-tone': 'error' }, text.server[server]),
      server === 'up' &&
        session.notices.map((each) => banner(each.tone, say(each.text), 'closeNotice', each.id)),
      errors.map((message, index) => banner('error', message, 'closeError', index)),
      server === 'up' && refusal && banner('error', refusal, 'closeRefusal'),
    ),
    h('div', {}, running && progress(running)),
    h(
      'div.box',
      {},
      h('textarea', { name: 'text', rows: 1, placeholder: hint, 'aria-label': hint }),
      h('div.modes', { role: 'group', 'aria-label': text.mode }, tab('answer'), tab('grid')),
      // Not `disabled`, which would drop the focus.
      h('button.submit', { type: 'submit', 'aria-disabled': `${!canSend()}` }, text.submit[mode]),
    ),
  ];
}
