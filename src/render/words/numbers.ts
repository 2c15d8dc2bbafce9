import { fill } from '../../model/messages/template.ts';

/** "1,200", as the catalogues write it. `toLocaleString` would take 9 ms to start, in a run of little over 100. */
export const grouped = (count: number): string =>
  fill({ key: 'count', params: { count } }, { count: '{count:}' }, 'en');
