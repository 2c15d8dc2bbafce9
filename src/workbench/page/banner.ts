import { type Child, flatten, h, type Markup } from '../../render/markup.ts';
import { iconButton } from '../../viewer/answer.ts';
import { words } from './state.ts';

export const closeButton = (action: string, label: string): Child =>
  iconButton(action, label, 'M4 4l8 8M12 4l-8 8');

/** A line must not break between the dashes of a flag. */
function withWholeFlags(markup: Markup): Child {
  if (typeof markup !== 'string') return markup;
  return markup.split(/(--[a-z]+)/).map((piece, index) => (index % 2 ? h('code', {}, piece) : piece));
}

/** A message that the user can close. `id` tells the action which one. */
export function banner(tone: string, content: Child, action: string, id?: string | number): Child {
  return h(
    'div.banner.closable',
    { 'data-tone': tone, 'data-id': id },
    h('p', {}, flatten(content).map(withWholeFlags)),
    closeButton(action, words().close),
  );
}
