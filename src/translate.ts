import { CitetrailError } from './model/error.ts';
import type { Finding } from './model/finding.ts';
import { type Language, type Phrase, phrase } from './model/messages/phrase.ts';

/** Gives citetrail's own words in one language. What has no translation stays in English. */
export interface Translator {
  finding(finding: Finding): { message: string; fix?: string };
  error(error: Pick<CitetrailError, 'message' | 'phrase' | 'next' | 'nextPhrase'>): {
    message: string;
    next: string;
  };
  /** Any other text that has a phrase beside it, such as a claim's `reason` and `reasonPhrase`. */
  text(english: string, phrase: Phrase | undefined): string;
}

/** Loads the messages of a language. */
export async function createTranslator(language: Language): Promise<Translator> {
  if (language !== 'en' && language !== 'zh') {
    throw new CitetrailError(
      'invalid-option',
      phrase('cli.no-such-language', { language: String(language) }),
      { next: phrase('cli.choices', { choices: ['en', 'zh'] }) },
    );
  }
  const { translated } = await import('./model/messages/translate.ts');
  const text: Translator['text'] = (english, phrase) => translated(english, phrase, language);
  return {
    finding: ({ message, phrase, fix, fixPhrase }) => ({
      message: text(message, phrase),
      fix: fix && text(fix, fixPhrase),
    }),
    error: ({ message, phrase, next, nextPhrase }) => ({
      message: text(message, phrase),
      next: text(next, nextPhrase),
    }),
    text,
  };
}
