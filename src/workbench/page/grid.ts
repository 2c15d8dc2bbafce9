import { fieldsPage } from '../../render/fields/page.ts';
import { table } from '../../render/page/figures.ts';
import { wordsFor } from '../../render/words/index.ts';
import { patch } from '../../viewer/dom.ts';
import { CitetrailAnswer } from '../../viewer/index.ts';
import { targetOf } from '../../viewer/selection.ts';
import { type GridEntry, rowsOf } from '../protocol.ts';
import { state } from './state.ts';

/** Makes the function that keeps a grid in `container` level with an entry. */
export function gridIn(container: Element): (entry: GridEntry) => void {
  const cells = container.appendChild(document.createElement('div'));
  const viewer = container.appendChild(new CitetrailAnswer());
  let page = fieldsPage();
  cells.addEventListener('click', (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a.opens');
    if (!link) return;
    event.preventDefault();
    viewer.report = page.options().reports[Number(link.hash.replace(/\D/g, '')) - 1];
    viewer.open(targetOf(link));
  });
  return (entry) => {
    page = fieldsPage();
    for (const row of rowsOf(entry)) page.add(row);
    const grid = page.options().sections?.find((each) => each.type === 'table');
    if (viewer.lang !== state.language) viewer.lang = state.language;
    patch(cells, grid?.rows.length && table(grid, wordsFor(state.language)));
  };
}
