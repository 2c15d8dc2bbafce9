import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blocksDocument, searchResult, textDocument } from '../documents/builders.ts';
import { lint } from './lint.ts';

const citation = {
  type: 'char_location',
  cited_text: 'Rent',
  document_index: 0,
  document_title: null,
  start_char_index: 0,
  end_char_index: 4,
};
const web = { type: 'web_search_result_location', url: 'https://example.com' };
const result = searchResult('Rent', { source: 'kb', title: 'KB' }).block;
const sound = JSON.stringify({
  model: 'claude-opus-5-6',
  system: [{ type: 'text', text: 'Be brief.', cache_control: { type: 'ephemeral' } }],
  tools: [{ name: 'search' }],
  tool_choice: { type: 'auto' },
  messages: [
    { role: 'user', content: [textDocument('Rent', { title: 'T' }).block, blocksDocument(['a']).block] },
    { role: 'assistant', content: [{ type: 'text', text: 'Rent', citations: [citation, web] }] },
    { role: 'user', content: [{ type: 'tool_result', content: [result] }] },
  ],
  // Whatever else is damaged, this fault must still be found.
  temperature: 1,
});

const slotsOf = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
    : [];
const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom('document', 'text', 'content', 'file', result),
);

test('a damaged request gives findings, never a crash or a pass', { timeout: 600_000 }, async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(), junk), { maxLength: 4 }), async (edits) => {
      const request = JSON.parse(sound);
      for (const [at, value] of edits) {
        const slots = slotsOf(request).filter(([, key]) => key !== 'messages' && key !== 'temperature');
        const [holder, key] = slots[at % slots.length];
        holder[key] = structuredClone(value);
      }
      expect((await lint(request)).map(({ rule }) => rule)).toContain('sampling-parameter');
    }),
  );
});
