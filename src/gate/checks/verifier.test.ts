import { expect, test } from 'vitest';
import { simulate } from '../../../test/simulator.ts';
import { send } from '../../claude/send.ts';
import { textDocument } from '../../documents/builders.ts';
import { buildRequest } from '../../request/build.ts';
import { sharingVerifier } from './verifier.ts';

test('one answer is verified once in both modes, and again for another answer or other documents', async () => {
  const rent = { text: 'The rent is 900.', quote: 'Rent is 900.' };
  const { client } = await simulate({ script: [rent, rent, { ...rent, text: 'The rent is 950.' }] });
  const run = { of: { question: 'What is the rent?' }, documents: [textDocument('Rent is 900.')] };
  const asked = (stream) => send(client, buildRequest({ ...run.of, ...run }), { stream, raw: true });
  const [whole, streamed, wrong] = [await asked(false), await asked(true), await asked(true)];
  const verified = sharingVerifier();
  const first = await verified(run, whole, {});
  expect(await verified(run, streamed, {})).toBe(first);
  expect([first.ok, (await verified(run, wrong, {})).ok]).toEqual([true, false]);
  const edited = { ...run, documents: [textDocument('Rent is 100.')] };
  expect((await verified(edited, { ...whole, ...buildRequest({ ...run.of, ...edited }) }, {})).ok).toBe(
    false,
  );
});
