import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ask, createTranslator, lint, verify } from './index.ts';

const HAN = expect.stringMatching(/\p{sc=Han}/u);

test('a stored finding is shown in Chinese, and its English is left as it is', async () => {
  const [finding] = JSON.parse(JSON.stringify(await lint({ model: 'claude-opus-5-5', messages: [] })));
  const { message, fix } = finding;
  expect((await createTranslator('zh')).finding(finding)).toEqual({ message: HAN, fix: HAN });
  expect((await createTranslator('en')).finding(finding)).toEqual({ message, fix });
});

test('an error is shown in Chinese', async () => {
  const error = await ask({ client: {}, question: 'Rent?' }).catch((thrown) => thrown);
  expect((await createTranslator('zh')).error(error)).toEqual({
    message: '“client”不是 Anthropic SDK 的客户端。',
    next: '请传入 new Anthropic()，或 Bedrock、Vertex 客户端。',
  });
});

test('so is the reason for a claim', async () => {
  const { claims } = await verify(JSON.parse(readFileSync('examples/faulty.json', 'utf8')));
  const { reason, reasonPhrase } = claims.find(({ status }) => status === 'contradicted');
  expect((await createTranslator('zh')).text(reason, reasonPhrase)).toEqual(HAN);
});

test('a language that there is no catalogue for is refused', async () => {
  await expect(createTranslator('fr')).rejects.toMatchObject({ code: 'invalid-option' });
});
