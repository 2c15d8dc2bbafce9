import { expect, it } from 'vitest';
import { blockDoc, textDoc } from '../../test/exchanges.ts';
import { sentContent } from './content.ts';

it('reads a frozen source once', async () => {
  const { source } = textDoc('Rent is 900.');
  Object.freeze(source);
  expect(await sentContent({ source })).toBe(await sentContent({ source }));
});

it('reads a source again while any part of it can change', async () => {
  const block = blockDoc(['Rent is 900.']);
  Object.freeze(block.source);
  await sentContent(block);
  block.source.content[0].text = 'Rent is 950.';
  expect((await sentContent(block)).body.text()).toBe('Rent is 950.');
});
