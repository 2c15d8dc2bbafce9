import { inEnglish, type Language, type Wording } from '../model/messages/phrase.ts';

export const LANGUAGES: readonly Language[] = ['en', 'zh'];

let chosen: Language | undefined;
let sayInChosen = inEnglish;

/** The Chinese catalogue loads only when it is chosen, or with a renderer, so that JSON output never pays for it. */
export async function chooseLanguage(language: Language | undefined): Promise<void> {
  chosen = language;
  if (!language || language === 'en') return;
  sayInChosen = (await import('../model/messages/translate.ts')).sayIn(language);
}

/** What `--language` gave. Without the flag, a page follows its answer's language and the terminal is in English. */
export function chosenLanguage(): Language | undefined {
  return chosen;
}

/** A message for the terminal, in the chosen language. */
export function say(wording: Wording): string {
  return sayInChosen(wording);
}
