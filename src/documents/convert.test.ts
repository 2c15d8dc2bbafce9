import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { atBlocks, exchange, quoting, says } from '../../test/exchanges.ts';
import { CLAUSES, makeDocx, makeXlsx, numbered, para, read, sheetData, zip } from '../../test/office.ts';
import { makePdf } from '../../test/pdfs.ts';
import { verify } from '../verify/verify.ts';
import { convertDocument } from './convert.ts';

const docx = makeDocx(para('Rent is 900.'));
const pdf = makePdf([['Rent is 900.'], ['Notice is 30 days.']]);
const office = (stream) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);

/** The same zip, with one field of the entry for `part` changed in its directory. */
function forged(bytes, part, offset, value) {
  const copy = Buffer.from(bytes);
  copy.writeUInt32LE(value, copy.lastIndexOf(part) - 46 + offset);
  return copy;
}
const [CHECKSUM, SIZE] = [16, 24];

test.each([
  ['empty.pdf', '', 'empty-document'],
  ['blank.txt', '\ufeff \r\n', 'empty-document'],
  ['commas.csv', ',,\n,,', 'empty-document'],
  ['script.html', '<script>app()</script>', 'empty-document'],
  ['empty.xlsx', makeXlsx({ S: '' }), 'empty-document'],
  ['cut.pdf', pdf.subarray(0, -40), 'damaged-pdf'],
  ['login.pdf', '<html>Sign in</html>', 'damaged-pdf'],
  ['cut.docx', docx.subarray(0, -40), 'damaged-document'],
  ['flipped.docx', forged(docx, 'word/document.xml', CHECKSUM, 1), 'damaged-document'],
  ['understated.docx', forged(docx, 'word/document.xml', SIZE, 10), 'damaged-document'],
  ['other.docx', zip({ 'a.txt': 'a' }), 'damaged-document'],
  ['locked.xlsx', office('EncryptedPackage'), 'encrypted-document'],
  ['old.doc', office('WordDocument'), 'unsupported-format'],
  ['slides.odp', docx, 'unsupported-format'],
  ['mac.eml', 'Subject: Rent\r\rRent is 900.', 'damaged-document'],
  ['word.pptx', docx, 'damaged-document'],
  ['note.eml', 'Dear tenant,\n\nRent is 900.', 'damaged-document'],
  ['photo.jpg', Buffer.from('ffd8ffe0', 'hex'), 'unsupported-format'],
  ['wide.txt', Buffer.from('Rent', 'utf16le'), 'invalid-encoding'],
  ['huge.docx', forged(docx, 'word/document.xml', SIZE, 2 ** 31), 'too-large'],
  ['deep.docx', makeDocx('<w:sdt>'.repeat(5000)), 'too-deep'],
  ['deep.html', '<div>'.repeat(5000), 'too-deep'],
])('%s is refused by name', async (name, content, code) => {
  await expect(read(name, content)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(`${name}: `),
  });
});

test.each([
  ['a.txt', 'Rent is 900.', { fileBytes: 5 }],
  ['a.pdf', pdf, { pdfPages: 1 }],
  ['a.docx', docx, { unpackedBytes: 100 }],
  [
    'a.xlsx',
    makeXlsx({ S: sheetData([['Name'.repeat(100)], ...Array(50).fill([1])]) }),
    { requestBytes: 10_000 },
  ],
])('%s is refused past a limit that the caller sets', async (name, content, limits) => {
  await expect(read(name, content)).resolves.toHaveProperty('block');
  await expect(read(name, content, { limits })).rejects.toMatchObject({ code: 'too-large' });
});

test('entities that a file declares stay unexpanded', async () => {
  const { places } = await read('a.docx', makeDocx(`<!DOCTYPE a [<!ENTITY x "boom">]>${para('&x;')}`));
  expect(places).toEqual(['paragraph 1 → &x;']);
});

test('the title is the file name without its folder, and content outranks a wrong name', async () => {
  expect(await read('C:\\Users\\me\\LEASE.TXT', pdf)).toMatchObject({
    block: { title: 'LEASE.TXT', source: { type: 'base64' } },
    info: { name: 'LEASE.TXT' },
  });
  expect(await read('notes', 'A header:\n%PDF is all', { title: 'Mine', id: 'n' })).toMatchObject({
    block: { title: 'Mine' },
    info: { id: 'n', lines: true },
  });
});

async function placeOf({ block, info }, citation) {
  const sent = exchange([block], [says('So.', citation)]);
  const stored = JSON.parse(JSON.stringify({ ...sent, sources: [{ kind: 'document', index: 0, ...info }] }));
  return (await verify(stored)).citations[0].passage.place;
}

test('a footnote names one place or a range of them, after astral characters too', async () => {
  const text = await read('a.md', Buffer.from('\ufeff𠮷𠮷\r\n\r\nRent is 900.\r\nEnd', 'utf16le'));
  expect(await placeOf(text, quoting(text.block.source.data, 'Rent is 900.\r\n'))).toBe('line 3');
  const word = await read(
    'a.docx',
    makeDocx(['𠮷𠮷𠮷𠮷𠮷𠮷', 'B', 'C'].map((each) => para(each, numbered(1))).join(''), {
      numbering: CLAUSES,
    }),
  );
  expect(await placeOf(word, quoting(word.block.source.data, '1.2 B\n\n'))).toBe('clause 1.2');
  expect(await placeOf(word, quoting(word.block.source.data, 'B\n\n1.3 C'))).toBe('clauses 1.2-1.3');
  const sheet = await read('a.xlsx', makeXlsx({ Prices: sheetData([[1], [2]]) }));
  expect(await placeOf(sheet, atBlocks('12', 1, 3))).toBe('Prices, rows 1-2');
  expect(await placeOf(sheet, atBlocks('Sheet: Prices1', 0, 2))).toBe('Prices to Prices, row 1');
});

test('a Word file named as a workbook is not called empty', async () => {
  await expect(convertDocument('a.xlsx', readFileSync('examples/addendum.docx'))).rejects.toThrow(
    'not an Excel workbook',
  );
});
