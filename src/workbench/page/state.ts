import type { ListedDocument, Settings } from '../protocol.ts';
import { caller, chosenLanguage, readSettings } from './browser.ts';
import { type PageWords, pageWords } from './words.ts';

export const settings = readSettings<Settings>();

/** All that the page is drawn from, apart from the answers. */
export const state = {
  language: chosenLanguage(),
  documents: [] as ListedDocument[],
  mode: 'ask' as 'ask' | 'extract',
  /** How many answers are on the page. */
  entries: 0,
  asking: false,
  /** The file that is being read. */
  reading: undefined as string | undefined,
  errors: [] as string[],
};

export const words = (): PageWords => pageWords[state.language];

export const call = caller(() => words().unreachable);
