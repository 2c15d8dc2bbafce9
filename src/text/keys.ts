/** A shorter key is a placeholder, such as "test", and hiding it would hide ordinary words. */
const SHORTEST = 8;

/** Some gateways repeat the key that they refused. This hides the keys given, and whatever looks like one. */
export function withoutKeys(text: string, keys: readonly unknown[] = []): string {
  return keys
    .map((key) => (typeof key === 'string' ? key.replace(/^\s*(?:Bearer|Basic) /i, '').trim() : ''))
    .reduce((rest, key) => (key.length < SHORTEST ? rest : rest.replaceAll(key, '…')), text)
    .replace(/\bsk-[\w-]{8,}/g, 'sk-…');
}
