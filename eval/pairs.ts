// The project's own claim and evidence pairs. In pairs/*.txt, ">" starts a passage ("\n" is a line end), and each
// line under it is a claim, marked with the statuses that are right for it.
import { readFileSync } from 'node:fs';
import type { ClaimStatus } from '../src/index.ts';

export interface Pair {
  claim: string;
  evidence: string[];
  /** `true` is a true claim that takes inference: any status but `contradicted` is right. */
  want: ClaimStatus | 'true';
}

const MARKS: Record<string, Pair['want']> = {
  '=': 'consistent',
  '!': 'contradicted',
  '?': 'weak',
  '-': 'unchecked',
  '~': 'true',
};

export function readPairs(name: 'english' | 'chinese' | 'held-out'): Pair[] {
  const groups = readFileSync(new URL(`pairs/${name}.txt`, import.meta.url), 'utf8').split(/\r?\n\r?\n/);
  return groups.flatMap((group) => {
    const lines = group.split(/\r?\n/);
    const evidence = lines
      .filter((line) => line[0] === '>')
      .map((line) => line.slice(2).replaceAll('\\n', '\n'));
    return lines
      .filter((line) => MARKS[line[0]])
      .map((line) => ({ claim: line.slice(2), evidence, want: MARKS[line[0]] }));
  });
}

export const isRight = ({ want }: Pair, status: ClaimStatus) =>
  want === 'true' ? status !== 'contradicted' : status === want;

export const isTrue = ({ want }: Pair) => want === 'true' || want === 'consistent' || want === 'unchecked';
