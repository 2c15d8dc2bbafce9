// The English sets have few long claims whose passage is on the subject but is the wrong one. These rows add some.
import { terms } from '../src/figures/read.ts';
import { sentences } from '../src/text/sentences.ts';
import type { SupportRow } from './sets.ts';

/** Each supported row with a long passage, and the same row without the sentences that fit its claim best. */
export function nearMisses(rows: SupportRow[]): SupportRow[] {
  return rows.flatMap((row) => {
    if (row.label !== 'supported') return [];
    const text = row.evidence.join('\n');
    const wanted = new Set(terms(row.claim));
    const parts = sentences(text).map(({ start, end }) => text.slice(start, end));
    const fits = parts.map((part) => new Set(terms(part).filter((term) => wanted.has(term))).size);
    const best = Math.max(...fits);
    const rest = parts.filter((_, at) => fits[at] < best * 0.75).join('');
    if (rest.length <= 100 || best < wanted.size * 0.4) return [];
    return [row, { ...row, evidence: [rest], label: 'unsupported' }];
  });
}
