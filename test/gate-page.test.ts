import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { runGate } from '../src/gate/index.ts';
import { citetrail, folder } from './cli.ts';
import { axeViolations, chromium, pageOpener, scrollsSideways } from './pages.ts';
import { simulate } from './simulator.ts';

const SAID = {
  en: {
    rent: 'Rent is 900.',
    notice: 'Notice is 30 days.',
    pets: 'Cats are allowed.',
    deposit: 'The deposit is 1800.',
  },
  zh: { rent: '租金为900元。', notice: '通知期为30天。', pets: '允许养猫。', deposit: '押金为1800元。' },
};
const ASKED = {
  en: {
    rent: 'What is the rent?',
    notice: 'What is the notice?',
    pets: 'Are pets allowed?',
    deposit: 'What is the deposit?',
  },
  zh: { rent: '租金是多少？', notice: '通知期多长？', pets: '可以养宠物吗？', deposit: '押金是多少？' },
};

/** `rent` misses its expectation in every run, `notice` only when streamed, `pets` has stale recordings, and `deposit` passes. */
async function failingPage(language) {
  const [said, asked] = [SAID[language], ASKED[language]];
  const expects = { rent: { answer: '950' }, notice: { answer: '30' } };
  const cases = Object.entries(asked).map(([id, question]) => ({ id, question, expect: expects[id] }));
  const cwd = folder({
    'suite.json': {
      as: ['text', 'blocks'],
      documents: { lease: { text: Object.values(said).join('\n') } },
      cases,
    },
  });
  const script = ({ messages, stream }) => {
    const { id } = cases.find(({ question }) => question === messages[0].content.at(-1).text);
    const text = id === 'notice' && stream ? said.rent : said[id];
    return { text, quote: text };
  };
  const suite = join(cwd, 'suite.json');
  await runGate(suite, { mode: 'record', client: (await simulate({ script })).client });
  writeFileSync(suite, readFileSync(suite, 'utf8').replace(asked.pets, `${asked.pets}?`));
  expect((await citetrail(['gate', suite, '-f', 'html', '-o', 'gate.html'], { cwd })).code).toBe(1);
  expect(readFileSync(join(cwd, 'gate.html'), 'utf8')).not.toContain(cwd);
  return pathToFileURL(join(cwd, 'gate.html')).href;
}

describe.skipIf(!chromium)('the gate’s page', () => {
  const open = pageOpener();

  test('an unmet expectation shows its rule id and a next step, with nothing to unfold', async () => {
    const page = await open(await failingPage('en'));
    await page.locator('table').getByRole('link', { name: 'rent' }).click();
    const answer = page.locator('article', { hasText: 'What is the rent?' });
    for (const text of ['expected-answer', 'The answer does not give "950".', 'correct the expected value'])
      await answer.getByText(text).filter({ visible: true }).first().waitFor();
    expect(await axeViolations(page)).toEqual([]);
  });

  test('it names the runs that failed, and the headline counts a case whose recording is stale', async () => {
    const page = await open(await failingPage('en'));
    const names = await page.locator('article > .eyebrow').allTextContents();
    expect(names.map((name) => name.split(' · ')[0])).toEqual([
      'rent (every run)',
      'notice (every streamed run)',
      'deposit (every run)',
    ]);
    expect(await page.locator('header').innerText()).toContain(
      '4 cases · 2 failed · 1 not checked · 10 of 16 runs did not pass',
    );
    expect(await page.locator('section.measures').innerText()).toContain('leave out 4 runs');
    const stale = await page.locator('section.findings', { hasText: 'pets' }).innerText();
    for (const text of ['recording-stale', 'every run', 'the question has changed', '--record'])
      expect(stale).toContain(text);
  });

  test('a Chinese suite shows no English but its data, and fits a phone', async () => {
    const page = await open(await failingPage('zh'), { width: 390 });
    expect(await page.locator('header').innerText()).toContain('4 个用例 · 2 个未通过 · 1 个未核对');
    const shown = (await page.getByText(/./).allInnerTexts()).join('\n');
    const data =
      /suite.json|rent|notice|pets|deposit|lease|expected-answer|recording-stale|--record|Claude|claude-[\w-]+/g;
    expect(shown.replace(data, '').match(/[a-z]{2,}/gi)).toBeNull();
    expect(await scrollsSideways(page)).toBe(false);
    expect(await page.locator('.grid').evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
  });
});
