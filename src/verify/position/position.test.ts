import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  atBlocks,
  atChars,
  blockDoc,
  exchange,
  LEASE,
  message,
  quoting,
  rulesOf,
  says,
  searchResult,
  textDoc,
} from '../../../test/exchanges.ts';
import { verify } from '../verify.ts';

async function check(sources, citation, options = {}) {
  const report = await verify(exchange(sources, [says(citation.cited_text ?? '', citation)]), options);
  return { ...report.citations[0], report, finding: report.findings.find((each) => each.citation === 0) };
}

/** Cites all of `text` with another quote. */
const quoted = (text, quote) => check([textDoc(text)], atChars(quote, 0, [...text].length));

describe('text', () => {
  const CONTRACT = '𠮷野家签约。租金900元。';

  it('counts code points', async () => {
    const result = await check([textDoc(CONTRACT)], atChars('租金900元。', 6, 13));
    expect(result).toMatchObject({ position: 'exact', passage: { text: '租金900元。' } });
  });

  it('accepts UTF-16 offsets and names the unit', async () => {
    const result = await check([textDoc(CONTRACT)], atChars('租金900元。', 7, 14));
    expect(result).toMatchObject({ position: 'normalized', passage: { range: { start: 6, end: 13 } } });
    expect(result.finding.message).toContain('UTF-16');
  });

  it('accepts a copy that was saved with CRLF', async () => {
    const text = 'One.\nTwo.\nRent is\n900.\n';
    const result = await check([textDoc(text)], quoting(text, 'Rent is\n900.\n'), {
      sources: { 0: text.replaceAll('\n', '\r\n') },
    });
    expect(result).toMatchObject({ position: 'normalized', cause: 'line-ends' });
  });

  it('finds any true slice of any text exact', () =>
    fc.assert(
      fc.asyncProperty(
        fc.string({ unit: 'binary', minLength: 1 }),
        fc.nat(),
        fc.nat(),
        async (text, a, b) => {
          const points = [...text];
          const start = a % points.length;
          const end = start + 1 + (b % (points.length - start));
          const result = await check([textDoc(text)], atChars(points.slice(start, end).join(''), start, end));
          expect(result.position).toBe('exact');
        },
      ),
    ));

  it('never passes a quote with one letter or digit changed', () =>
    fc.assert(
      fc.asyncProperty(
        fc.stringMatching(/^[a-e0-4租金]([a-e0-4租金 .,\n-]{0,40})$/),
        fc.nat(),
        fc.constantFrom('z', '9', '不'),
        async (text, at, other) => {
          const index = at % text.length;
          const result = await quoted(text, text.slice(0, index) + other + text.slice(index + 1));
          expect(['altered', 'missing']).toContain(result.position);
        },
      ),
    ));

  it.each([
    ['Rent  is\n900.', 'Rent is 900. '],
    ['the ﬁrst termi-\nnation', 'the first termination'],
    ['Form B\u000212, days 10 - 20', 'Form B-12, days 10-20'],
    ['Rent is 900. ', 'Rent is 900.'],
    ['a well-\nknown term', 'a well-known term'],
    ['“it’s” – fine', `"it's" - fine`],
    ['租金９００元，\n按月支付', '租金900元,按月支付'],
    ['甲\u2f45的\u2ed3期合同', '甲方的长期合同'],
    ['cafe\u0301 so\u00adft', 'café soft'],
  ])('forgives layout: %j', async (text, quote) => {
    expect((await quoted(text, quote)).position).toBe('normalized');
  });

  it.each([
    ['Tenant may not sublet.', 'Tenant may sublet.'],
    ['Rent is 900.', 'Rent is 990.'],
    ['The area is 10² m.', 'The area is 102 m.'],
    ['10²', '10'],
    ['The rate is 1.5 now.', 'The rate is 15 now.'],
    ['It was -5 outside.', 'It was 5 outside.'],
    ['-5 degrees', '5 degrees'],
    ['1.5 percent', '5 percent'],
    ['Pay 1,500 now.', 'Pay 1.500 now.'],
    ['Pay 1, 500 now.', 'Pay 1,500 now.'],
    ['Rooms 1 5 are let.', 'Rooms 15 are let.'],
    ['Rooms 10-\n20 are let.', 'Rooms 1020 are let.'],
    ['The fee - 5 now.', 'The fee -5 now.'],
    ['Step 1.\r\n5 remain.', 'Step 1.5 remain.'],
    ['Rooms 10\u000220 are let.', 'Rooms 1020 are let.'],
    ['non-refundable deposit', 'refundable deposit'],
    ['He is not able.', 'He is notable.'],
    ['They re-sign today.', 'They resign today.'],
    ['unpaid rent is due', 'paid rent is due'],
    ['Sold in the US only.', 'Sold in the us only.'],
    ['承租人不得转租。', '承租人得转租。'],
  ])('never forgives %j quoted as %j', async (text, quote) => {
    const result = await quoted(text, quote);
    expect(['altered', 'missing']).toContain(result.position);
    expect(result.report.ok).toBe(false);
  });

  it('shows both sides of an altered quote', async () => {
    const { finding } = await check([textDoc(LEASE)], atChars('Rent is 990. ', 0, 13));
    expect(finding).toMatchObject({
      rule: 'quote-altered',
      found: 'Rent is 900.',
      expected: 'Rent is 990. ',
    });
  });

  it.each([
    ['inclusive-end', LEASE, atChars('Notice is 30 days.', 13, 30)],
    ['inclusive-end', LEASE, atChars('Rent is 900. ', 0, 12)],
    ['source-edited', `${LEASE} End.`, atChars('Notice is 30 days. ', 12, 31)],
    ['wrong-range', `${LEASE} End.`, atChars('Notice is 30 days. ', 12, 32)],
    ['source-edited', LEASE, atChars('ent is 90', 2, 11)],
    ['inclusive-end', LEASE, atChars('ent is 90', 1, 9)],
    ['byte-offsets', CONTRACT, atChars('租金900元。', 19, 34)],
    ['source-edited', `Preamble. ${LEASE}`, atChars('Notice is 30 days.', 13, 31)],
    ['sources-renumbered', LEASE, atChars('Rent is 900. ', 0, 13, { document_index: 3 })],
    ['wrong-range', LEASE, atChars('Notice is 30 days.', 13, 32)],
    ['wrong-range', LEASE, atChars('Notice is 30 days.', -18, 31)],
    ['wrong-range', LEASE, atChars('Notice is 30 days.', '13', null)],
    ['wrong-type', LEASE, atBlocks('Notice is 30 days.', 0, 1)],
  ])('names the cause %s', async (cause, text, citation) => {
    const result = await check([textDoc(text)], citation);
    expect(result).toMatchObject({ position: 'moved', cause, passage: { text: citation.cited_text } });
  });

  it('says when the title was quoted', async () => {
    const result = await check([textDoc(LEASE, { title: 'Garden flat' })], atChars('Garden flat', 0, 11));
    expect(result).toMatchObject({ position: 'missing', cause: 'title-quoted' });
  });

  it('picks the repeat nearest to the cited place', async () => {
    const result = await check([textDoc('Rent is due. '.repeat(1000))], atChars('Rent is due. ', 6502, 6515));
    expect(result.passage.range.start).toBe(6500);
  });

  it('finds an altered quote far from its place in a long text', async () => {
    const filler = Array.from({ length: 3000 }, (_, n) => `Clause ${n} concerns item ${n * 7}. `).join('');
    const text = `${filler}The deposit is returned within 14 days. ${filler}`;
    const result = await check([textDoc(text)], atChars('The deposit is returned within 41 days.', 0, 39));
    expect(result).toMatchObject({
      position: 'altered',
      passage: { text: 'The deposit is returned within 14 days.' },
    });
  });

  it('does not pass a citation with no quote', async () => {
    const result = await check([textDoc(LEASE)], atChars('', 0, 0));
    expect([result.position, result.report.ok]).toEqual(['unchecked', false]);
  });
});

describe('blocks', () => {
  const BLOCKS = ['Pets are barred.', 'Rent is 900.', 'Notice is 30 days.'];
  const citation = atBlocks('Rent is 900.Notice is 30 days.', 1, 3);

  it('joins blocks with nothing between, and forgives a space', async () => {
    expect((await check([blockDoc(BLOCKS)], citation)).position).toBe('exact');
    expect((await check([blockDoc(['rent', 'due'])], atBlocks('rent due', 0, 2))).position).toBe(
      'normalized',
    );
  });

  it('suggests that sorted blocks were reordered', async () => {
    const result = await check([blockDoc(BLOCKS.toSorted())], citation);
    expect(result).toMatchObject({ position: 'moved', cause: 'blocks-reordered' });
  });

  it.each(['', ' ', '\n\n'])('knows parted blocks that were joined with %j', async (between) => {
    const result = await check(
      [blockDoc(['Rent is 900. ', 'Rent', 'Rent is 900. Or not.', 'Pets are barred.'])],
      atBlocks(`Rent is 900. ${between}Pets are barred.`, 0, 3),
    );
    expect(result).toMatchObject({ position: 'moved', cause: 'blocks-reordered' });
  });

  it('does not blame a sort for a range of another length', async () => {
    expect((await check([blockDoc(BLOCKS)], atBlocks('Rent is 900.', 1, 3))).cause).toBe('wrong-range');
  });

  it('catches a range that is too wide, and a quote that is part of a block', async () => {
    expect((await check([blockDoc(BLOCKS)], atBlocks('Rent is 900.', 1, 3))).position).toBe('moved');
    expect((await check([blockDoc(['Never sublet it.'])], atBlocks('sublet it.', 0, 1))).position).toBe(
      'altered',
    );
  });

  it('gives an image a block index', async () => {
    const content = [{ type: 'image', source: {} }, says('Rent is 900.')];
    const result = await check(
      [textDoc('', { source: { type: 'content', content } })],
      atBlocks('Rent is 900.', 1, 2),
    );
    expect(result.position).toBe('exact');
  });
});

describe('numbering', () => {
  const inResult = (quote, more = {}) => ({
    ...atBlocks(quote, 0, 1),
    type: 'search_result_location',
    search_result_index: 0,
    source: 'https://example.com/faq',
    title: 'FAQ',
    ...more,
  });
  const fetched = (content) => ({ type: 'web_fetch_tool_result', content });

  it('runs over turns, tool results and fetches in the response', async () => {
    const messages = [
      { role: 'user', content: [textDoc('A.')] },
      { role: 'assistant', content: 'Looking.' },
      {
        role: 'user',
        content: [{ type: 'tool_result', content: [searchResult(['S.']), textDoc('B.')] }, textDoc('C.')],
      },
    ];
    const response = message([
      fetched({ type: 'web_fetch_tool_result_error', error_code: 'unavailable' }),
      fetched({ type: 'web_fetch_result', url: 'https://example.com/d', content: textDoc('D.') }),
      says(
        'C, S, D.',
        atChars('C.', 0, 2, { document_index: 2 }),
        inResult('S.'),
        atChars('D.', 0, 2, { document_index: 3 }),
      ),
    ]);
    const { citations, sources } = await verify({ request: { messages }, response });
    expect(citations.map((each) => [each.position, sources[each.passage.source].path])).toEqual([
      ['exact', 'request.messages[2].content[1]'],
      ['exact', 'request.messages[2].content[0].content[0]'],
      ['exact', 'response.content[1].content.content'],
    ]);
  });

  it('uses the title to tell two sources with the same words apart', async () => {
    const sources = [textDoc(LEASE, { title: 'Old' }), textDoc(LEASE, { title: 'New' })];
    const result = await check(sources, atChars('Rent is 900. ', 0, 13, { document_title: 'New' }));
    expect(result).toMatchObject({ position: 'moved', cause: 'sources-renumbered', passage: { source: 1 } });
  });

  it.each([
    [atChars('Flat 31 is let for 217 a week.', 0, 30), { position: 'moved', passage: { source: 31 } }],
    [atChars('Flat 31 is let for 217 a weak.', 0, 30), { position: 'altered', passage: { source: 31 } }],
    [atBlocks('Bins go out.Pets are barred.', 0, 2), { position: 'moved', passage: { source: 40 } }],
    [atChars('House rules', 0, 11), { position: 'missing', cause: 'title-quoted' }],
  ])('searches many sources for %j', async (citation, expected) => {
    const flats = Array.from({ length: 40 }, (_, n) => textDoc(`Flat ${n} is let for ${n * 7} a week.`));
    const rules = blockDoc(['Pets are barred.', 'No smoking.', 'Bins go out.'], { title: 'House rules' });
    expect(await check([...flats, rules], citation)).toMatchObject(expected);
  });

  it('fails a search result under another address', async () => {
    const { report } = await check([searchResult(['S.'])], inResult('S.', { source: 'https://example.org' }));
    expect(rulesOf(report, 'error')).toEqual(['address-mismatch']);
  });

  it('keeps a citation of an unknown type, unchecked', async () => {
    const result = await check([textDoc(LEASE)], { type: 'audio_location', cited_text: 'Rent is 900.' });
    expect(result).toMatchObject({ position: 'unchecked', finding: { severity: 'error' } });
  });
});

describe('local copies', () => {
  const uploaded = textDoc('', { source: { type: 'file', file_id: 'file_1' } });
  const rent = atChars('Rent is 900. ', 0, 13);

  it('are asked for by index', async () => {
    const { position, finding } = await check([uploaded], rent);
    expect([position, finding.severity]).toEqual(['unchecked', 'error']);
    expect(finding.fix).toContain('--source 0=FILE');
  });

  it('are not all that is suggested when the citation fits another document', async () => {
    const sources = [uploaded, textDoc(LEASE, { title: 'Lease' })];
    const cause = 'sources-renumbered';
    expect(await check(sources, rent)).toMatchObject({ position: 'unchecked', cause });
    expect(await check(sources, { ...rent, document_title: 'Lease' })).toMatchObject({
      position: 'moved',
      cause,
    });
  });

  it('are named as unsearched when a quote is missing', async () => {
    const { finding } = await check([textDoc('Pets are barred.'), uploaded], rent);
    expect(finding.message).toContain('no text for document 1');
  });

  it('are read past a BOM, and hashed as files', async () => {
    const bytes = Buffer.from(`\ufeff${LEASE}`, 'utf16le');
    const { position, report } = await check([uploaded], rent, { sources: { 0: bytes } });
    expect(position).toBe('exact');
    expect(report.sources[0].sha256).toBe(createHash('sha256').update(bytes).digest('hex'));
  });

  it('show which citations survive a new version', async () => {
    const old = exchange([textDoc(LEASE)], [says(LEASE, rent, atChars('Notice is 30 days.', 13, 31))]);
    const { citations } = await verify(old, { sources: { 0: 'Rent is 900. Notice is 60 days.' } });
    expect(citations.map((each) => each.position)).toEqual(['exact', 'altered']);
  });

  it('must name a document that exists', async () => {
    await expect(check([uploaded], rent, { sources: { 1: LEASE } })).rejects.toThrow('no such document');
  });
});

describe('web search', () => {
  const results = {
    type: 'web_search_tool_result',
    content: [{ type: 'web_search_result', url: 'https://example.com', title: 'Example' }],
  };
  const cite = (more) => {
    const citation = {
      type: 'web_search_result_location',
      url: 'https://example.com',
      title: 'Example',
      cited_text: 'Q&amp;A is...',
      ...more,
    };
    return verify(exchange([], [results, says('Q&A', citation)]));
  };

  it('matches the result, and leaves the quote unchecked', async () => {
    const report = await cite({});
    expect(report.ok).toBe(true);
    expect(report.citations[0]).toMatchObject({
      position: 'unchecked',
      passage: { text: 'Q&A is...', clipped: true },
    });
  });

  it('fails a URL that no result has, and warns of another title', async () => {
    expect(rulesOf(await cite({ url: 'https://example.org' }), 'error')).toEqual(['web-result-missing']);
    expect(rulesOf(await cite({ title: 'Other' }), 'warning')).toContain('title-mismatch');
  });
});
