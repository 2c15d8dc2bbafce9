import { inEnglish, phraseIn, type Wording } from './phrase.ts';
import { fill, type Language, type Phrase } from './template.ts';
import { zh } from './zh/index.ts';

/**
 * A message in the reader's language. It stays in English when it has no phrase that this release knows, as in a
 * report that another release stored.
 */
export function translated(english: string, phrase: Phrase | undefined, language: Language): string {
  if (language === 'en' || !phrase) return english;
  try {
    return fill(phrase, zh, language);
  } catch {
    return english;
  }
}

export type Say = (wording: Wording) => string;

/** Puts phrases into one language. */
export function sayIn(language: Language = 'en'): Say {
  return (wording) => translated(inEnglish(wording), phraseIn(wording), language);
}
