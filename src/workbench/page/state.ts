import { type Language, languageOf } from '../../render/words/index.ts';
import type { ListedDocument, Settings } from '../protocol.ts';
import { type PageWords, pageWords } from './words.ts';

export const settings: Settings = JSON.parse(document.getElementById('settings')?.textContent ?? '');

/** All that the page is drawn from, apart from the answers. */
export const state = {
  language: languageOf(localStorage.getItem('language') ?? navigator.language) as Language,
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

/** Calls the server. A refusal is thrown with the server's own message. */
export async function call<T>(method: string, path: string, body?: BodyInit): Promise<T> {
  const response = await fetch(`api/${path}`, { method, body }).catch(() => {
    throw new Error(words().unreachable);
  });
  const result = await response.json();
  if (!response.ok) throw new Error(result.message);
  return result;
}
