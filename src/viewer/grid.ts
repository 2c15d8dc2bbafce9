// A cell of the field grid opens its own explanation, in a row under it.
import type { ExplainedQuote, ExplainedRow, ExplainedValue } from '../render/fields/explanation.ts';
import { type Child, h } from '../render/markup.ts';
import { badge } from '../render/parts.ts';
import { type Words, wordsFor } from '../render/words/index.ts';
import { iconButton } from './answer.ts';
import { create, patch } from './dom.ts';
import { fitOf, passageView, revealHighlight } from './passage.ts';

/** Gives a row's explanations, and the words of the language that they are in. */
type RowLookup = (index: number) => { row: ExplainedRow; words: Words };

/** Listens for clicks inside `root`. The function that it returns keeps the open cell open while `redraw` runs. */
export function openCells(root: HTMLElement, lookUp: RowLookup): (redraw: () => void) => void {
  const panel = create(h('tr.explanation')) as HTMLElement;
  let open: { id: string; quote: number } | undefined;
  const opener = (): HTMLElement | null => root.querySelector(`[data-opens="${open?.id}"]`);

  function show(next: typeof open): void {
    opener()?.setAttribute('aria-expanded', 'false');
    open = next;
    const button = opener();
    if (!open || !button) {
      panel.remove();
      return;
    }
    const [index = 0, column = 0] = open.id.split('.').map(Number);
    const { row, words } = lookUp(index);
    const quote = row.cells[column]?.values.flatMap(({ quotes }) => quotes)[open.quote];
    patch(panel, explanation(row, column, quote, words));
    panel.style.setProperty('--fit', `${fitOf(quote?.passage)}`);
    button.setAttribute('aria-expanded', 'true');
    const line = button.closest('tr');
    if (line?.nextSibling !== panel) line?.after(panel);
    const paper = panel.querySelector('.paper');
    if (paper) revealHighlight(paper);
  }

  function close(): void {
    opener()?.focus();
    show(undefined);
  }

  root.addEventListener('click', ({ target }) => {
    const { opens, quote, action } = (target as Element).closest('button')?.dataset ?? {};
    const isInPanel = panel.contains(target as Node);
    if (isInPanel && open && quote) show({ ...open, quote: Number(quote) });
    else if ((isInPanel && action === 'close') || (opens && opens === open?.id)) close();
    else if (opens) {
      show({ id: opens, quote: 0 });
      panel.scrollIntoView({ block: 'nearest' });
      panel.querySelector('section')?.focus({ preventScroll: true });
    }
  });
  root.addEventListener('keydown', ({ key }) => key === 'Escape' && open && close());

  return (redraw) => {
    const focused = panel.querySelector<HTMLElement>(':focus');
    panel.remove();
    redraw();
    show(open);
    focused?.focus({ preventScroll: true });
  };
}

/** For the one-file page, which holds each row's explanations as JSON. */
export function openStoredCells(): void {
  openCells(document.body, (index) => ({
    row: JSON.parse(document.getElementById(`cells-${index}`)?.textContent ?? ''),
    words: wordsFor(document.documentElement.lang),
  }));
}

function explanation(
  row: ExplainedRow,
  column: number,
  chosen: ExplainedQuote | undefined,
  words: Words,
): Child {
  const { name = '', values = [] } = row.cells[column] ?? {};
  const numbers = new Map(values.flatMap(({ quotes }) => quotes).map((each, index) => [each, index]));
  const quoteView = (each: ExplainedQuote): Child =>
    h(
      'button.source',
      { type: 'button', 'data-quote': numbers.get(each), 'aria-pressed': `${each === chosen}` },
      h('span.quote', {}, each.text),
      h('span.place', {}, each.caveat && [badge(each.tone, each.caveat), ' '], each.passage?.place),
    );
  const items = values.map((value) => h('li', {}, valueView(value), value.quotes.map(quoteView)));
  const { passage, tone } = chosen ?? {};
  const isDrawn = row.pageImages.some(({ page }) => page === passage?.pages?.[0]?.page);
  const pageImages = isDrawn ? row.pageImages : undefined;
  return h(
    'td',
    { colspan: row.cells.length + 1 },
    h(
      'section',
      { tabindex: -1, 'aria-label': `${row.document} · ${name}` },
      h(
        'div.heading',
        {},
        h('p', {}, h('strong', {}, name), ' ', h('span.place', {}, row.document)),
        iconButton('close', words.close, 'M4 4l8 8M12 4l-8 8', 'Escape'),
      ),
      h('ul.values', {}, items),
      passage &&
        h('div.paper', { tabindex: 0, 'data-tone': tone }, passageView(passage, { pageImages, words }, [])),
    ),
  );
}

function valueView({ path, text, tone, status, details = [] }: ExplainedValue): Child {
  return [
    path && h('p.label', {}, path),
    h(
      'p',
      {},
      text && [h('strong.value', {}, text), ' '],
      tone ? badge(tone, status ?? '') : h('span.badge', { 'data-tone': 'unchecked' }, status),
    ),
    details.map((line) => h('p.reason', {}, line)),
  ];
}
