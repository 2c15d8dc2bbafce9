import { h } from '../render/markup.ts';
import { create } from './dom.ts';
import { styles } from './styles.bundle.ts';

/** The parts of the viewer that are drawn apart. */
export type Frame = Record<
  'root' | 'head' | 'answer' | 'foot' | 'list' | 'panel' | 'tip' | 'spoken',
  HTMLElement
>;

/** Below this width, in pixels, the source opens over the answer instead of beside it. */
const NARROW = 760;

let sheet: CSSStyleSheet | undefined;

export function createFrame(host: HTMLElement): Frame {
  if (!sheet) {
    // A constructed sheet is shared by every viewer, and needs no exception in a page's security policy.
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
  }
  const shadow = host.attachShadow({ mode: 'open' });
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(
    create(
      h(
        'div.root',
        { tabindex: -1 },
        h('div.main', {}, h('div.head'), h('div.answer', { part: 'answer' }), h('div.foot')),
        h(
          'div.side',
          {},
          h('div.list', { part: 'sources' }),
          h('div.panel', { part: 'panel', role: 'group', tabindex: -1, hidden: true }),
        ),
        h('div.tip', { id: 'tip', role: 'tooltip', hidden: true }),
        h('div.spoken', { role: 'status' }),
      ),
    ),
  );
  const names = ['root', 'head', 'answer', 'foot', 'list', 'panel', 'tip', 'spoken'];
  const frame = Object.fromEntries(names.map((name) => [name, shadow.querySelector(`.${name}`)])) as Frame;
  new ResizeObserver(() => requestAnimationFrame(() => fit(frame))).observe(host);
  return frame;
}

/** Not a container query, because in some browsers a container would trap the sheet that opens on a phone. */
export function fit({ root }: Frame): void {
  if (root.offsetWidth) root.classList.toggle('narrow', root.offsetWidth < NARROW);
}

export const isNarrow = ({ root }: Frame): boolean => root.classList.contains('narrow');
