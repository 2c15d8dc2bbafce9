// Pages in real browsers, watched for errors and for requests that leave them.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findChromium, findFirefox, launch } from './browser.ts';

export const chromium = findChromium();

/** Each browser that is installed, as its name and its program. */
export const browsers = () =>
  Object.entries({ Chromium: chromium, Firefox: findFirefox() }).filter(([, program]) => program);

/** Call it in a `describe`. The result opens a page, which fails its test if it logs an error or calls another origin. */
export function pageOpener(program = chromium) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch(program);
  });
  afterAll(() => browser?.close());
  return async (url, { width = 1280, allow = undefined, ...options } = {}) => {
    const context = await browser.newContext({ viewport: { width, height: 800 }, ...options });
    const page = await context.newPage();
    const faults = [];
    const own = url.startsWith('file:') ? url : `${new URL(url).origin}/`;
    await context.route(
      (to) => !to.href.startsWith(own),
      (route) => {
        faults.push(`request: ${route.request().url()}`);
        return route.abort();
      },
    );
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => message.type() === 'error' && !allow?.test(message.text()) && faults.push(message.text()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    page.setDefaultTimeout(15_000);
    await page.goto(url);
    return page;
  };
}

export async function axeViolations(page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate('axe.run({ preload: false })');
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
  );
}

export const scrollsSideways = (page) => page.evaluate('document.documentElement.scrollWidth > innerWidth');

/** The highlight is on screen, and not scrolled out of its panel. */
export const isRevealed = (locator) =>
  locator.first().evaluate((element) => {
    const [box, frame] = [element, element.closest('.paper')].map((each) => each.getBoundingClientRect());
    return (
      box.top >= Math.max(0, frame.top) &&
      box.top + 10 < Math.min(innerHeight, frame.bottom) &&
      box.left >= frame.left &&
      box.left < frame.right
    );
  });
