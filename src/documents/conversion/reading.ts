import type { Limits } from '../../model/limits.ts';
import { megabytes, pastLimit } from './refusals.ts';

/** What lasts through the reading of one file. */
export interface Reading {
  /** What its reader should know, above all of text that is left out. */
  notes: Set<string>;
  spend(characters: number): void;
}

export const startReading = (limits: Limits): Reading => ({ notes: new Set(), spend: textBudget(limits) });

/** Notes that several formats share. */
export const NOTES = {
  struck: 'Struck-out text is sent between ~~ marks.',
  hidden: 'Hidden text is not sent.',
  comments: 'Comments are not sent.',
  pictures: 'Pictures, charts and diagrams are not sent.',
};

/** What a row or paragraph, and a cell, count for besides their text: millions of tiny ones also fill the memory. */
export const ROW_COST = 100;
export const CELL_COST = 8;

/** Counts characters as they are made. Shared strings, headers and merged cells let a small file stand for many. */
export function textBudget({ requestBytes }: Limits): (characters: number) => void {
  let spent = 0;
  return (characters) => {
    spent += characters;
    if (spent > requestBytes)
      throw pastLimit(`Its text is more than a request holds (${megabytes(requestBytes)}).`);
  };
}
