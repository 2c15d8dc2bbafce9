// What the workbench's page and the review's page share.
import { type Language, languageOf } from '../../render/words/index.ts';

export const readSettings = <T>(): T => JSON.parse(document.getElementById('settings')?.textContent ?? '');

/** What this tab last kept, else `preset`, else what any tab last kept. */
export const recall = (key: string, preset?: string): string | null =>
  sessionStorage.getItem(key) ?? preset ?? localStorage.getItem(key);

export function keep(key: string, value: string): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(key, value);
}

export const chosenLanguage = (): Language =>
  languageOf(recall('language', readSettings<{ language?: Language }>().language) ?? navigator.language);

export function switchLanguage(from: Language): Language {
  const language = from === 'zh' ? 'en' : 'zh';
  keep('language', language);
  return language;
}

/**
 * Makes the function that calls the server. A refusal is thrown with the server's own message, in the page's
 * language, and with the HTTP status as its `cause`.
 */
export function caller(
  unreachable: () => string,
): <T>(method: string, path: string, body?: BodyInit) => Promise<T> {
  return async (method, path, body) => {
    const headers = { 'accept-language': chosenLanguage() };
    const response = await fetch(`api/${path}`, { method, body, headers }).catch(() => {
      throw new Error(unreachable());
    });
    const result = await response.json();
    if (!response.ok) throw new Error(result.message, { cause: response.status });
    return result;
  };
}

/** Enter also confirms a Chinese input method's candidate, which Safari reports only by this key code. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;
