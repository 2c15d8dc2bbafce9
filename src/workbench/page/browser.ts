// What the workbench's pages share.
import { type Language, languageOf } from '../../render/words/index.ts';

export const readSettings = <T>(): T => JSON.parse(document.getElementById('settings')?.textContent ?? '');

export const chosenLanguage = (): Language =>
  languageOf(localStorage.getItem('language') ?? navigator.language);

export function switchLanguage(from: Language): Language {
  const language = from === 'zh' ? 'en' : 'zh';
  localStorage.setItem('language', language);
  return language;
}

/** Makes the function that calls the server. A refusal is thrown with the server's own message. */
export function caller(
  unreachable: () => string,
): <T>(method: string, path: string, body?: BodyInit) => Promise<T> {
  return async (method, path, body) => {
    const response = await fetch(`api/${path}`, { method, body }).catch(() => {
      throw new Error(unreachable());
    });
    const result = await response.json();
    if (!response.ok) throw new Error(result.message);
    return result;
  };
}

/** Enter also confirms a Chinese input method's candidate, which Safari reports only by this key code. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;
