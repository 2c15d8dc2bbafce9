// Going from item to item, and through a source.
import { revealHighlight } from '../../../viewer/passage.ts';
import type { ListPosition, SourceView } from '../protocol.ts';
import { update } from './draw.ts';
import { call, input, part, state } from './state.ts';

const query = (values: object): string =>
  `${new URLSearchParams(Object.entries(values).filter(([, value]) => value !== undefined))}`;

/** Replies can overtake each other, and only that to the last request counts. */
const latest = { place: 0, source: 0 };

/** Where the page is, or is on its way to, so that no key press is lost. */
let wantedAt = 0;

export const step = (by: number): Promise<void> => go({ at: wantedAt + by });

export async function go(to: { at?: number; id?: number; nextOpen?: boolean } = {}): Promise<void> {
  const turn = ++latest.place;
  wantedAt = to.at ?? wantedAt;
  update({ isBusy: true, error: '' });
  const { view, search } = state;
  const place = await call<ListPosition>('GET', `place?${query({ view, search, ...to, at: wantedAt })}`);
  if (turn !== latest.place) return;
  wantedAt = place.at;
  const isOther = place.item?.id !== state.place?.item?.id;
  update({ place, isBusy: false, ...(isOther && { draft: undefined, source: undefined }) });
  part('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  if (!isOther) return;
  for (const selector of ['main', 'article']) part(selector).scrollTop = 0;
  await showSource();
}

export async function showSource(
  wanted: { source?: number; at?: number; find?: string; asText?: boolean } = {},
): Promise<SourceView | undefined> {
  const [turn, item] = [++latest.source, state.place?.item];
  const source = item && (await call<SourceView>('GET', `items/${item.id}/source?${query(wanted)}`));
  if (turn !== latest.source || !source) return undefined;
  update({ source });
  if (source.titles.length > 1) input('source').value = `${source.source}`;
  const paper = part('.paper');
  const isInside = wanted.at !== undefined && !wanted.find;
  paper.scrollTop = isInside ? (paper.scrollHeight - paper.clientHeight) / 2 : 0;
  if (!isInside) revealHighlight(paper);
  return source;
}
