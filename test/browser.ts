import { existsSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';

/** The first of these programs on PATH. In CI a missing one is a failure, never a skip. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (found) return found;
  if (process.env.CI) throw new Error(`${names[0]} is not on PATH. .ci/run installs it.`);
  process.stderr.write(`\n*** SKIPPED: the tests that need ${names[0]}, which is not on PATH. ***\n\n`);
  return undefined;
}

export const findChromium = () => findProgram('chromium', 'chromium-browser', 'google-chrome');

export const findFirefox = () => findProgram('firefox-esr', 'firefox');

/**
 * A stock Firefox is driven over WebDriver BiDi, by Playwright's "moz-firefox" channel. Playwright is pinned at 1.64,
 * since later releases send `emulation.setMediaFeaturesOverride`, which Firefox ESR 153 does not know.
 */
export async function launch(executablePath) {
  const { chromium, firefox } = await import('playwright-core');
  return basename(executablePath).startsWith('firefox')
    ? firefox.launch({ executablePath, channel: 'moz-firefox' })
    : chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
