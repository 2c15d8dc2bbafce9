import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { decodeText, toUtf8 } from './bytes.ts';

const TEXT = 'rent: 租金900元';
const GBK = Buffer.from('72656e743a20d7e2bdf0393030d4aa', 'hex');

test.each([
  ['GBK', GBK, 'gbk'],
  ['UTF-8 that lies beside GBK files', Buffer.from(TEXT), 'gbk'],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`), 'gbk'],
  ['UTF-16 with a BOM', Buffer.from(`\ufeff${TEXT}`, 'utf16le'), undefined],
  ['UTF-16 without one', Buffer.from(TEXT, 'utf16le'), 'utf-16le'],
])('%s reads the same whole and as a stream', async (_, bytes, encoding) => {
  expect(decodeText(bytes, encoding)).toBe(TEXT);
  const chunks = [bytes.subarray(0, 5), bytes.subarray(5, 11), bytes.subarray(11)];
  expect(`${await buffer(toUtf8(Readable.from(chunks), encoding))}`).toBe(TEXT);
});

test('bytes that are not valid are refused, not guessed at', () => {
  expect(() => decodeText(GBK)).toThrow('not valid utf-8');
  expect(() => decodeText(GBK.subarray(0, -1), 'gbk')).toThrow('not valid gbk');
  expect(() => decodeText(Buffer.from(TEXT), 'klingon')).toThrow('not the name of an encoding');
});
