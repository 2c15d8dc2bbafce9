import { expect as jestExpect } from 'expect';
import { expect, test } from 'vitest';
import { simulate } from '../../test/simulator.ts';
import { ask } from '../claude/ask.ts';
import { textDocument } from '../documents/builders.ts';
import { toBeCited } from './matcher.ts';

expect.extend({ toBeCited });
jestExpect.extend({ toBeCited });

const RENT = { text: 'Rent is 900.', quote: 'Rent is 900.' };

async function answered(reply) {
  const { client } = await simulate({ script: [reply] });
  const documents = [textDocument('Rent is 900. Notice is 30 days.', { title: 'lease' })];
  return ask({ client, documents, question: 'What is the rent?' });
}

test.each([
  ['Vitest', expect],
  ['Jest', jestExpect],
])('in %s, on a result, a Report or an Exchange', async (_, check) => {
  const good = await answered(RENT);
  for (const received of [good, good.report, good.exchange]) {
    await check(received).toBeCited({
      answer: '$900.00',
      cites: { document: 'lease', quote: 'Rent is 900' },
    });
    await check(received).not.toBeCited({ cites: { quote: 'Rent is 90' } });
    await expect(async () => check(received).toBeCited({ answer: '950' })).rejects.toThrow('expected-answer');
    await expect(async () => check(received).not.toBeCited()).rejects.toThrow('not to be cited');
  }
});

test('an uncited sentence, a refusal and a cut-off answer are not cited', async () => {
  await expect(await answered([RENT, ' The deposit is 5,000.'])).not.toBeCited();
  await expect(await answered({ content: [RENT], stop_reason: 'max_tokens' })).not.toBeCited();
  const declined = await answered('The documents do not say.');
  await expect(declined).not.toBeCited();
  await expect(declined).toBeCited({ kind: 'unanswerable' });
});

test('misuse throws, even under not', async () => {
  await expect(async () => expect('text').not.toBeCited()).rejects.toThrow('a bare string');
  await expect(async () => expect(await answered(RENT)).toBeCited({ anwser: '1' })).rejects.toThrow('anwser');
});

test('a sentence that its citation does not show fails under any severity, and the failure says what to do', async () => {
  const fraud = await answered({ ...RENT, text: 'The landlord was convicted of fraud.' });
  for (const received of [fraud, fraud.report, fraud.exchange]) {
    await expect(async () => expect(received).toBeCited()).rejects.toThrow(/reword.*cite.*more.*--judge/s);
    await expect(received).not.toBeCited({ rules: { 'weak-support': 'note', 'claim-unchecked': 'note' } });
  }
});

test('a judge can pass a paraphrase, and one that cannot run is no pass', async () => {
  const loose = await answered({ ...RENT, text: 'Living there sets you back a fair sum.' });
  const judge = async (items) => items.map(() => ({ verdict: 'supported' }));
  await expect(loose).not.toBeCited({ reader: 'off' });
  await expect(loose).toBeCited({ judge });
  await expect(loose.exchange).toBeCited({ judge });
  await expect(loose).not.toBeCited({ judge: () => Promise.reject(new Error('down')) });
  expect(() => toBeCited(loose.report, { judge })).toThrow('"judge" would do nothing');
});

test.each([
  [{ stict: true }, 'does not know "stict"'],
  [{ cites: [] }, '"cites" is empty'],
  [{ cites: {} }, '"cites" is empty'],
  [{ cites: [{ quote: undefined }] }, '"cites" is empty'],
  [{ cites: { quote: ' ' } }, '"cites" is empty'],
  [{ cites: 'Rent is 900.' }, '"cites" is not an object'],
  [{ cites: { qoute: 'Rent' } }, 'does not know "qoute"'],
  [{ answer: [] }, '"answer" is empty'],
  [{ answer: ['900', ''] }, '"answer" is empty'],
  [{ kind: 'unanswerable', answer: '900' }, 'cannot expect an answer'],
  [900, 'not an object'],
])('%j is refused', async (options, message) => {
  const good = await answered(RENT);
  expect(() => toBeCited(good, options)).toThrow(message);
});

test('the warning of a stale case needs no citation, whether or not the answer is verified already', async () => {
  const warned = await answered('This lease is out of date.');
  const before = structuredClone(warned.report);
  for (const received of [warned, warned.report, warned.exchange]) {
    await expect(received).toBeCited({ kind: 'stale' });
    await expect(received).not.toBeCited();
  }
  await expect(warned).toBeCited({ kind: 'stale', reader: 'off' });
  expect(warned.report).toEqual(before);
  const guessed = await answered('This lease is out of date. The deposit is 5,000.');
  await expect(guessed.exchange).not.toBeCited({ kind: 'stale' });
});
