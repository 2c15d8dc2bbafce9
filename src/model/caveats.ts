import type { SourceInfo } from './document.ts';
import { asPhrase, inEnglish, type Phrase } from './messages/phrase.ts';

/** What a reader should know about a source. A warning is about text that it shows, but that cannot be cited. */
export interface Caveats {
  notes: Phrase[];
  warnings: Phrase[];
}

export type StoredCaveats = Pick<SourceInfo, 'notes' | 'notePhrases' | 'warnings' | 'warningPhrases'>;

/** As a `SourceInfo` keeps them: in English, with their phrases beside them. */
export function storeCaveats({ notes = [], warnings = [] }: Partial<Caveats>): StoredCaveats {
  return {
    ...(notes.length > 0 && { notes: notes.map(inEnglish), notePhrases: notes }),
    ...(warnings.length > 0 && { warnings: warnings.map(inEnglish), warningPhrases: warnings }),
  };
}

export function caveatsIn({
  notes = [],
  notePhrases,
  warnings = [],
  warningPhrases,
}: StoredCaveats): Caveats {
  return {
    notes: notes.map((english, at) => storedPhrase(english, notePhrases?.[at])),
    warnings: warnings.map((english, at) => storedPhrase(english, warningPhrases?.[at])),
  };
}

/**
 * The stored phrase for a text, if this release knows it and it gives that text in English. Otherwise the text itself.
 */
export function storedPhrase(english: string, stored: Phrase | undefined): Phrase {
  try {
    if (stored && inEnglish(stored) === english) return stored;
  } catch {}
  return asPhrase(english);
}
