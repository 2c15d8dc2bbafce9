// Checks many different PDFs in one process, a third of them damaged. Each sound one must stay exact.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { verify } from '../dist/index.js';

const sound = readFileSync(new URL('../examples/lease.pdf', import.meta.url));
const quote = 'The tenant may not sublet the flat.';
const citation = {
  type: 'page_location',
  cited_text: quote,
  document_index: 0,
  start_page_number: 1,
  end_page_number: 2,
};

for (let round = 0; round < Number(process.argv[2]); round++) {
  let bytes = Buffer.concat([sound, Buffer.from(`\n%${round}\n`)]);
  if (round % 6 === 0) bytes = bytes.subarray(0, (round * 7919) % bytes.length);
  if (round % 6 === 3)
    for (let hit = 1; hit < 40; hit++) bytes[(round * hit * 104729) % bytes.length] = hit * 6;
  const source = { type: 'base64', media_type: 'application/pdf', data: bytes.toString('base64') };
  const { citations } = await verify({
    request: {
      messages: [{ role: 'user', content: [{ type: 'document', source, citations: { enabled: true } }] }],
    },
    response: { content: [{ type: 'text', text: quote, citations: [citation] }] },
  });
  if (round % 3) assert.equal(citations[0].position, 'exact');
}
