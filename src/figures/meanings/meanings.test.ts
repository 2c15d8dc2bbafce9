import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainEvidence } from '../../support/claim.ts';
import { examineFigures } from '../check.ts';

const TARIFF = 'We charge on the greater of actual and volumetric weight, at £3.20 per kg.';
const QUESTION = 'My box weighs 7 kg, and its volumetric weight is 12 kg.';

const examine = (text, quote = TARIFF, question = QUESTION) =>
  examineFigures({ text, quotes: [plainEvidence(quote)], question });

/** A reader that believes only the meaning in which a pattern fills the figure's place. */
const believing = (pattern) => async (meanings) =>
  meanings.map(({ text }) => (pattern.test(/\[(.*)\]/.exec(text)[1]) ? 4 : -4));

test('a sum of the wrong terms is not shown by its working', async () => {
  const { check, reconsider } = examine('You will be charged £22.40.');
  expect(check).toMatchObject({ verdict: 'agree', working: ['£3.20 × 7 kg = £22.40'] });
  expect(await reconsider(believing(/^$/))).toMatchObject({
    verdict: 'unshown',
    reason: { key: 'figures.unmeant-sum' },
  });
  expect(await reconsider(believing(/^£3.20 × 12 kg$/))).toMatchObject({
    verdict: 'conflict',
    conflict: { expected: '£22.40', found: '£38.40' },
  });
});

test('a sum that no word asks for is shown only if the reader takes the claim to mean it', async () => {
  const { check, reconsider } = examine(
    'Each of her doses is 6 mL.',
    'Give 15 mg per kg of body weight. The syrup has 250 mg in 5 mL.',
    'She weighs 20 kg.',
  );
  expect(check.verdict).toBe('unshown');
  expect((await reconsider(believing(/^$/))).verdict).toBe('unshown');
  const { verdict, working } = await reconsider(believing(/^(?=.*15 mg)(?=.*20 kg)(?=.*250 mg)(?=.*5 mL)/));
  expect([verdict, working]).toEqual(['agree', [expect.stringMatching(/ = 6 mL$/)]]);
});

test('an accusation by the rules falls when the claim means no cited value', async () => {
  const { check, reconsider } = examine('Notice is 45 days.', 'Notice is 30 days.', '');
  expect(check.verdict).toBe('conflict');
  expect((await reconsider(believing(/^30 days$/))).verdict).toBe('conflict');
  expect((await reconsider(believing(/^$/))).verdict).toBe('unshown');
});

test('a slip in the digits stands, and a sum that gives it too does not make it pass', async () => {
  const { reconsider } = examine(
    'Gifts were $65.',
    'Income was $650, of which $390 was grants and $195 fees.',
    '',
  );
  expect((await reconsider(believing(/^$/))).verdict).toBe('conflict');
  expect((await reconsider(believing(/−/))).verdict).toBe('unshown');
});

test('a value that is found may be meant to be another', async () => {
  const { check, reconsiderFound } = examine(
    'Patients are started on 50 mg.',
    'Take 25 mg at first, and 50 mg after that.',
    '',
  );
  expect(check.verdict).toBe('agree');
  expect((await reconsiderFound(believing(/^50 mg$/))).verdict).toBe('agree');
  expect((await reconsiderFound(believing(/^25 mg$/))).conflict).toEqual({
    expected: '50 mg',
    found: '25 mg',
  });
});

test.each(['You will be charged £22.40.', 'You will be charged £17.35.', 'We charge £4.10 per kg.'])(
  'a reader with no opinion leaves %j as the rules found it',
  async (text) => {
    const { check, reconsider } = examine(text);
    expect(await reconsider(async (meanings) => meanings.map(() => Number.NaN))).toEqual(check);
  },
);

test('whatever the reader believes, a working that shows a figure is right arithmetic', async () => {
  const whole = fc.integer({ min: 11, max: 400 });
  let shown = 0;
  await fc.assert(
    fc.asyncProperty(whole, whole, whole, whole, async (a, b, c, offset) => {
      const stated = a * b + c + (offset % 2 ? offset : 0);
      const { check, reconsider } = examine(
        `Orvik got ${stated}.`,
        `Alpha is ${a}. Beta is ${b}. Gamma is ${c}.`,
        '',
      );
      const credulous = async (meanings) =>
        meanings.map(({ resolution }) => (resolution.is === 'derived' ? 9 : -9));
      const { verdict, working = [] } = (await reconsider?.(credulous)) ?? check;
      for (const sum of verdict === 'agree' ? working : []) {
        const formula = sum.split(' = ')[0].replaceAll('×', '*').replaceAll('÷', '/').replaceAll('−', '-');
        expect(
          Math.abs(new Function(`return ${formula.replaceAll(',', '')}`)() - stated),
        ).toBeLessThanOrEqual(0.5);
        shown++;
      }
    }),
    { seed: 14, numRuns: 40 },
  );
  expect(shown).toBeGreaterThan(10);
});

test('a loss is not added as a gain, even for a reader that would believe it', async () => {
  const { reconsider } = examine(
    'Orvik made $49 million over the three.',
    'Alpha was -$14 million. Beta was $9 million. Gamma was $26 million.',
    '',
  );
  expect((await reconsider(believing(/14.*\+|\+.*14|− \(−/))).verdict).not.toBe('agree');
});
