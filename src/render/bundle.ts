/** Runs only from source. The build replaces each NAME.bundle.ts with its strings, so this is never published. */
export async function bundle(entry: string): Promise<string> {
  const builder = new URL('../../scripts/build-browser.mjs', import.meta.url).href;
  return (await import(builder)).bundle(entry);
}
