// How often people agreed with the checker, in words for every format.
import type { Agreement } from '../model/summary.ts';
import type { TableSection } from './page/sections.ts';

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export function agreementTable(
  agreement: readonly Agreement[],
): Required<Omit<TableSection, 'rows'>> & { rows: string[][] } {
  return {
    type: 'table',
    title: 'Agreement with the checker',
    note: 'To agree is to accept what passed, or to reject or correct what was doubted.',
    columns: ['Status', 'Decided', 'Accepted', 'Agreed', '95% interval'],
    rows: agreement.map(({ kind, status, decided, accepted, agreed, interval }) => [
      `${status} ${kind}s`,
      `${decided}`,
      `${accepted}`,
      agreed === null ? 'n/a' : percent(agreed / decided),
      interval?.map(percent).join(' to ') ?? 'n/a',
    ]),
  };
}
