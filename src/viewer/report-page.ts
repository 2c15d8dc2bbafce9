// The script of the one-file report. A viewer is made only when its answer comes near the screen.

import type { Report } from '../model/report.ts';
import { dataNumber, STEP_KEYS, shortcut } from './dom.ts';
import { CitetrailAnswer, defineElement } from './element.ts';
import { clearFilter, startFilter } from './filter.ts';
import { openStoredCells } from './grid.ts';
import { openTargetOf } from './selection.ts';

defineElement();

const stored = <T>(id: string): T => JSON.parse(document.getElementById(id)?.textContent ?? '');

function viewerOf(article: Element): CitetrailAnswer {
  const known = article.querySelector('citetrail-answer');
  if (known) return known;
  const report = stored<Report>(`${article.id}-data`);
  for (const image of report.pageImages ?? []) image.url = stored(image.url);
  const viewer = new CitetrailAnswer();
  viewer.lang = document.documentElement.lang;
  viewer.report = report;
  article.classList.add('live');
  article.append(viewer);
  return viewer;
}

/** Pixels from the screen within which an answer gets its viewer. */
const NEAR = 600;

const nearby = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) viewerOf(target);
  },
  { rootMargin: `${NEAR}px` },
);
for (const article of document.querySelectorAll('article')) nearby.observe(article);

const filter = document.querySelector<HTMLElement>('.filter');
if (filter) startFilter(filter);

let opened: CitetrailAnswer | undefined;

/** Whatever changes the height of the page is done first, or it would push the sentence off the screen. */
function follow(link: HTMLAnchorElement): void {
  const article = document.querySelector(link.hash) as HTMLElement;
  if (filter && article.hidden) clearFilter(filter);
  opened?.close();
  const viewer = viewerOf(article);
  for (const way of ['previousElementSibling', 'nextElementSibling'] as const) {
    let room = NEAR + innerHeight;
    for (let each = article[way]; each?.matches('article') && room > 0; each = each[way]) {
      if (each.matches('[hidden]')) continue;
      viewerOf(each);
      room -= each.clientHeight;
    }
  }
  article.scrollIntoView();
  viewer.open(openTargetOf(link));
}

document.addEventListener('click', (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a.opens');
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  // Back returns to the cell or the problem that was clicked.
  history.pushState(null, '', link.hash);
  follow(link);
});

// The keys step through the problems of every answer, in reading order.
const placeOf = (hash: string, problem = 0): number => Number(hash.replace(/\D/g, '')) * 1e6 + problem;
const problems = Array.from(document.querySelectorAll<HTMLAnchorElement>('.index a'), (link) => ({
  link,
  place: placeOf(link.hash, dataNumber(link, 'problem')),
})).sort((a, b) => a.place - b.place);
let place = 0;

document.addEventListener('citetrail-open', (event) => {
  if (opened !== event.target) opened?.close();
  opened = event.target as CitetrailAnswer;
  place = placeOf(opened.parentElement?.id ?? '', (event as CustomEvent).detail.problem ?? -0.5);
});

document.addEventListener(
  'keydown',
  (event) => {
    const by = STEP_KEYS[shortcut(event) ?? ''];
    if (!by) return;
    event.stopPropagation();
    const shown = problems.filter(({ link }) => !link.hidden);
    const next =
      by > 0
        ? (shown.find((each) => each.place > place) ?? shown[0])
        : (shown.findLast((each) => each.place < place) ?? shown.at(-1));
    if (next) follow(next.link);
  },
  { capture: true },
);

openStoredCells();
