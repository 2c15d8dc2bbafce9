import { expect, test } from 'vitest';
import { atBlocks, exchange, says } from '../../test/exchanges.ts';
import { verify } from '../verify/verify.ts';
import { blocksDocument, chunkDocuments, pdfDocument, searchResult, textDocument } from './builders.ts';

test('text is sent with citations on and its context as JSON; the id stays here', () => {
  expect(textDocument('Rent is 900.', { id: 'a', title: 'Lease', context: { year: 2026 } })).toEqual({
    block: {
      type: 'document',
      source: { type: 'text', media_type: 'text/plain', data: 'Rent is 900.' },
      title: 'Lease',
      context: '{"year":2026}',
      citations: { enabled: true },
    },
    info: { id: 'a' },
  });
});

test('an empty title or context, which the API refuses, is left out', () => {
  expect(Object.keys(textDocument('a', { title: '', context: '' }).block)).toEqual([
    'type',
    'source',
    'citations',
  ]);
});

test('a PDF comes as bytes, a URL or an upload, but not as a path', () => {
  const copy = Uint8Array.of(1, 2, 3);
  expect(pdfDocument(copy).block.source).toEqual({
    type: 'base64',
    media_type: 'application/pdf',
    data: 'AQID',
  });
  expect(pdfDocument({ url: 'https://example.com/a.pdf' }).block.source).toEqual({
    type: 'url',
    url: 'https://example.com/a.pdf',
  });
  expect(pdfDocument({ fileId: 'file_1', copy })).toMatchObject({
    block: { source: { type: 'file', file_id: 'file_1' } },
    info: { copy: 'AQID' },
  });
  expect(() => pdfDocument('lease.pdf')).toThrow(/takes bytes/);
});

test('chunks keep their ids, as documents or as a search result', () => {
  expect(chunkDocuments(['a', { text: 'b', id: 'B' }]).map(({ info }) => info)).toEqual([{}, { id: 'B' }]);
  expect(searchResult(['a', { text: 'b', id: 'B' }], { source: 'kb://1', title: 'FAQ' })).toMatchObject({
    block: { type: 'search_result', source: 'kb://1', content: [{ text: 'a' }, { text: 'b' }] },
    info: { blockIds: [null, 'B'] },
  });
});

test('sorting the chunks later shifts no index, and their ids come back on citations', async () => {
  const chunks = [
    { text: 'Rent is 900.', id: 'rent' },
    { text: 'Notice is 30 days.', id: 'notice' },
  ];
  const { block, info } = blocksDocument(chunks);
  chunks.reverse();
  expect(() => block.source.content.reverse()).toThrow(TypeError);
  const sent = exchange([block], [says('Notice is 30 days.', atBlocks('Notice is 30 days.', 1, 2))]);
  const { citations } = await verify({ ...sent, sources: [{ kind: 'document', index: 0, ...info }] });
  expect(citations).toMatchObject([{ position: 'exact', passage: { ids: ['notice'] } }]);
});
