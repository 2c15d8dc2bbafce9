import { pastLimit } from '../../disk/read.ts';
import type { Limits } from '../../model/limits.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import { megabytes } from '../../text/sizes.ts';

/** What the user should know about a file, above all of text that is left out. Each note is kept once. */
export interface NoteList {
  add(note: Phrase): void;
  all(): Phrase[];
}

export function noteList(): NoteList {
  const notes = new Map<string, Phrase>();
  return {
    add: (note) => notes.set(note.params ? JSON.stringify(note) : note.key, note),
    all: () => [...notes.values()],
  };
}

/** The state that is kept while one file is converted. */
export interface Conversion {
  notes: NoteList;
  /** Counts text as it is made, and throws when there is more than a request holds. */
  spend(characters: number): void;
}

export const startConversion = (limits: Limits): Conversion => ({
  notes: noteList(),
  spend: textBudget(limits),
});

/** Notes that several formats share. */
export const NOTES = {
  struck: phrase('documents.note.struck'),
  hidden: phrase('documents.note.hidden'),
  comments: phrase('documents.note.comments'),
  pictures: phrase('documents.note.pictures'),
};

/** In characters: what each row or paragraph, and each cell, is charged besides its text. Millions of empty ones fill the memory too. */
export const ROW_COST = 100;
export const CELL_COST = 8;

/** Counts characters as they are made. A small file can make a huge text, by repeating shared strings, headers and merged cells. */
export function textBudget({ requestBytes }: Limits): (characters: number) => void {
  let spent = 0;
  return (characters) => {
    spent += characters;
    if (spent > requestBytes)
      throw pastLimit(phrase('documents.too-much-text', { limit: megabytes(requestBytes) }));
  };
}
