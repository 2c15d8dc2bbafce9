import { inEnglish, type Language, phraseIn, type Wording } from '../../model/messages/phrase.ts';
import { translated } from '../../model/messages/translate.ts';

export type Say = (wording: Wording) => string;

/** Puts phrases into one language. */
export function sayIn(language: Language = 'en'): Say {
  return (wording) => translated(inEnglish(wording), phraseIn(wording), language);
}
