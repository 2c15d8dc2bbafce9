import type { Count } from '../model/measures.ts';

/** Rounded down, so that 100% means all. */
export function shareOf({ passed, total }: Count & { label?: string }): string {
  return total ? `${(Math.floor((passed * 1000) / total) / 10).toFixed(1)}%` : 'n/a';
}
