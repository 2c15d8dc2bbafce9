import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exchange, quoting, says, textDoc } from '../../test/exchanges.ts';
import { quantities } from '../figures/quantities.ts';
import { holdsValue } from '../figures/values.ts';
import { verify } from '../verify/verify.ts';

const PIECES =
  `0 1 12 30 000 2026 . , - / : % $ € ( ) ** | # \`\`\` <cite> ' 😀 ５ ， 。 million k m days year March may of to and
  but not no without at least about one twenty first half third a tenant landlord rose the does say constructor Acme v Q3
  一 两 十 万 亿 点 半 零 元 年 月 日 第 百分之 分之 不 未 提及 甲方 可以`.split(/\s+/);
const text = fc.string({
  unit: fc.constantFrom(...PIECES, ...Array(25).fill(' '), '\n', '\ud83d'),
  maxLength: 25,
});

test('quantities are in order, apart, and inside their text', () => {
  fc.assert(
    fc.property(text, (written) => {
      let done = 0;
      for (const { start, end, value, date, version } of quantities(written)) {
        expect(done <= start && start < end && end <= written.length).toBe(true);
        expect(Number.isFinite(value) || date !== undefined || version !== undefined).toBe(true);
        done = end;
      }
    }),
  );
});

const statusOf = async (claim, source) =>
  (await verify(exchange([textDoc(source)], [says(claim, quoting(source, source))]))).claims.map(
    ({ status }) => status,
  );

test('an amount is found in any grouping, and no other amount is', async () => {
  const amount = fc.integer({ min: 1, max: 999_999_999 });
  await fc.assert(
    fc.asyncProperty(amount, amount, async (a, b) => {
      expect(holdsValue(`The fee is $${a.toLocaleString('en')}.00.`, `${a} dollars`)).toBe(true);
      expect(await statusOf(`The fee is $${a}.`, `The fee is USD ${a}.`)).toEqual(['supported']);
      if (Math.abs(a - b) > a / 2)
        expect(await statusOf(`The fee is $${a}.`, `The fee is USD ${b}.`)).toEqual(['contradicted']);
    }),
  );
});

test('no text contradicts itself', async () => {
  await fc.assert(
    fc.asyncProperty(text, async (written) => {
      expect(await statusOf(`So ${written}`, `Thus ${written}`)).not.toContain('contradicted');
    }),
  );
});

test('the claims of any answer are in order, and are its own words', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(text, fc.boolean()), { maxLength: 4 }), text, async (blocks, rest) => {
      const source = `Rent ${rest}`;
      const content = blocks.map(([words, cited]) =>
        cited ? says(words, quoting(source, source)) : says(words),
      );
      const { answer, claims } = await verify(exchange([textDoc(source), textDoc(rest)], content));
      let done = 0;
      for (const { text, span, status, citations, score = 0 } of claims) {
        expect(done <= span.start && span.start < span.end && score >= 0 && score <= 1).toBe(true);
        expect(text).toBe(answer.slice(span.start, span.end));
        if (status === 'consistent') expect(citations).not.toEqual([]);
        done = span.end;
      }
    }),
  );
});
