// A Report has its messages in English, so only a Chinese reader needs a catalogue, and it loads on first use.
import { fill, type Language } from '../model/messages/template.ts';
import type { Translate } from '../render/translate.ts';

type Catalogue = Record<string, string>;

let source: (() => Promise<Catalogue>) | undefined;
let loading: Promise<void> | undefined;
let zh: Catalogue = {};

/** The one-file report never calls this: its reports were translated when it was written. */
export function useCatalogue(load: () => Promise<Catalogue>): void {
  source = load;
}

/** A promise if the language's messages have yet to come. If they cannot be had, they stay in English. */
export function loadMessages(language: Language): Promise<void> | undefined {
  if (language === 'en' || !source) return undefined;
  loading ??= source()
    .catch(() => ({}))
    .then((catalogue) => {
      [zh, source, loading] = [catalogue, undefined, undefined];
    });
  return loading;
}

export const translate: Translate = (english, phrase, language) => {
  if (language === 'en' || !phrase) return english;
  try {
    return loading ? '…' : fill(phrase, zh, language);
  } catch {
    return english;
  }
};
