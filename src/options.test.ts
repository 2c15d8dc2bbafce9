import { expect, it } from 'vitest';
import { exchange, LEASE, textDoc } from '../test/exchanges.ts';
import { ask, citationMiddleware, extract, lint, verify } from './index.ts';

const subject = exchange([textDoc(LEASE)], []);

it.each([
  ['verify', (options) => verify(subject, options)],
  ['lint', (options) => lint(subject.request, options)],
  ['ask', (options) => ask(options)],
  ['extract', (options) => extract(options)],
  ['citationMiddleware', async (options) => citationMiddleware(options)],
])('%s refuses a misspelt option by name', async (name, call) => {
  await expect(call({ stict: true })).rejects.toMatchObject({
    code: 'invalid-option',
    message: `${name} does not know "stict".`,
    next: 'Did you mean "strict"?',
  });
});
