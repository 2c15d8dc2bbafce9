import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { searchResult, textDocument } from '../documents/builders.ts';
import { buildRequest } from './build.ts';
import { toHistory, trimHistory } from './history.ts';
import { lint } from './lint.ts';

const text = (text, ...citations) => ({ type: 'text', text, ...(citations.length && { citations }) });
const user = (...content) => ({ role: 'user', content });
const assistant = (...content) => ({ role: 'assistant', content });
const cite = (cited_text, document_index, more = {}) => ({
  type: 'char_location',
  cited_text,
  document_index,
  document_title: null,
  start_char_index: 0,
  end_char_index: cited_text.length,
  ...more,
});
const [A, B] = ['Rent is 900.', 'Notice is 30 days.'];
const [a, b] = [textDocument(A, { id: 'a' }), textDocument(B, { id: 'b' })];
const rulesOf = (findings) => findings.map(({ rule }) => rule);
const lintNext = (history) => lint(buildRequest({ question: 'And?', history }).request);
const answered = (prepared, ...content) => ({ ...prepared, response: { content, stop_reason: 'end_turn' } });
const first = (...content) => answered(buildRequest({ question: 'Rent?', documents: [a] }), ...content);

describe('toHistory', () => {
  test('strips what the API refuses, and leaves the exchange as it was', async () => {
    const thinking = { type: 'thinking', thinking: '', signature: 's' };
    const citation = cite(A, 0, { file_id: null, document_title: 'x'.repeat(300) });
    const exchange = first(thinking, { ...text('900.', citation), parsed_output: null }, text(''));
    const history = await toHistory(exchange);
    expect(history.messages[1]).toEqual(assistant(thinking, text('900.', cite(A, 0))));
    expect(await lintNext(history)).toEqual([]);
    expect(exchange.response.content[1].citations[0]).toHaveProperty('file_id');
  });

  test('joins blank blocks to a neighbour, with the visible text unchanged', async () => {
    const history = await toHistory(
      first(text(' '), text('One.', cite(A, 0)), text('\n\n'), text('Two.', cite(A, 0))),
    );
    expect(history.messages[1].content).toEqual([text(' One.\n\n', cite(A, 0)), text('Two.', cite(A, 0))]);
  });

  test('repairs turns that were trimmed by hand', async () => {
    const turns = [
      user(b.block, text('Both?')),
      assistant(text('900.', cite(A, 0)), text('30.', cite(B, 1))),
    ];
    const flagged = await lint({ model: 'm', max_tokens: 9, messages: [...turns, user(text('And?'))] });
    expect(rulesOf(flagged)).toEqual(['replayed-quote-moved', 'replayed-source-missing']);
    const history = await toHistory(turns);
    expect(history.messages[1].content).toEqual([text('900.'), text('30.', cite(B, 0))]);
    expect(rulesOf(history.findings)).toEqual(['history-citation-dropped', 'history-citation-renumbered']);
    expect(buildRequest({ question: 'And?', history }).findings).toEqual(history.findings);
  });

  test('refuses a call that holds only the end of its thread', async () => {
    const params = { thread: { type: 'continue', previous_message_id: 'm' } };
    await expect(toHistory(answered(buildRequest({ question: 'And?', params }), text('A')))).rejects.toThrow(
      /only on the server/,
    );
  });

  test('refuses an answer that was cut off', async () => {
    await expect(toHistory({ ...first(), response: [] })).rejects.toMatchObject({
      code: 'answer-incomplete',
    });
  });
});

describe('thinking', () => {
  const thinking = { type: 'thinking', thinking: '', signature: 's' };
  const kinds = ({ messages }) =>
    messages.flatMap(({ content }) => content.map(({ type }) => type)).join(' ');
  const tools = [{ name: 'find', input_schema: {} }];
  const asked = buildRequest({
    question: 'Rent?',
    documents: [a],
    instruction: 'Be brief.',
    params: { tools },
  });

  test.each([
    [true, {}],
    [true, { instruction: 'Be brief.', params: { tools }, documents: [b], cache: '1h' }],
    [false, { instruction: '' }],
    [false, { params: { system: 'Be long.' } }],
    [false, { params: { tools: [] } }],
  ])('stays (%s) in a follow-up with %j', async (stays, options) => {
    const history = JSON.parse(JSON.stringify(await toHistory(answered(asked, thinking, text('900.')))));
    const { request } = buildRequest({ question: 'And?', history, ...options });
    expect(kinds(request).includes('thinking')).toBe(stays);
    if (stays) expect(request).toMatchObject({ system: 'Be brief.', tools });
  });

  test('goes when a citation before it is changed, or its system prompt is unknown', async () => {
    const turns = (index) => [
      user(a.block),
      assistant(text('900.', cite(A, index, { file_id: null }))),
      user(text('?')),
      assistant(thinking, text('Yes.')),
    ];
    expect(kinds(await toHistory(turns(0)))).toContain('thinking');
    expect(kinds(await toHistory(turns(1)))).not.toContain('thinking');
    expect(
      kinds(buildRequest({ question: 'And?', history: await toHistory(turns(0)) }).request),
    ).not.toContain('thinking');
  });

  test('goes from before a fallback block only', async () => {
    const history = await toHistory(first(thinking, { type: 'fallback' }, thinking, text('900.')));
    expect(kinds(history)).toBe('document text fallback thinking text');
  });
});

describe('trimHistory', () => {
  const twoTurns = async () => {
    const history = await toHistory(first(text('900.', cite(A, 0))));
    const second = buildRequest({ question: 'Both?', documents: [b], history });
    return toHistory(answered(second, text('900.', cite(A, 0)), text('30.', cite(B, 1))));
  };

  test('carries the sources of dropped turns', async () => {
    const history = trimHistory(await twoTurns(), { keep: 1 });
    expect(history.messages).toHaveLength(2);
    expect(history.messages[1].content).toEqual([text('900.', cite(A, 0)), text('30.', cite(B, 1))]);
    expect([history.findings, await lintNext(history)]).toEqual([[], []]);
  });

  test('or renumbers citations and ids, and says what it removed', async () => {
    const history = trimHistory(await twoTurns(), { keep: 1, keepSources: false });
    expect(history.messages[1].content).toEqual([text('900.'), text('30.', cite(B, 0))]);
    expect(history.sources).toEqual([{ kind: 'document', index: 0, id: 'b' }]);
    expect(rulesOf(history.findings)).toEqual(['history-citation-dropped', 'history-citation-renumbered']);
  });

  test('never parts a tool result from its call', async () => {
    const { block } = searchResult(B, { source: 'kb', title: 'KB' });
    const call = [assistant({ type: 'tool_use', id: 't' }), user({ type: 'tool_result', content: [block] })];
    const last = [user(text('Notice?')), ...call, assistant(text('30.'))];
    const history = await toHistory([user(text('Hi')), assistant(text('Hello')), ...last]);
    expect(trimHistory(history, { keep: 1 }).messages).toEqual(last);
  });

  test('any conversation, trimmed anywhere, still lints clean', async () => {
    const turn = fc.record({ documents: fc.nat(2), cited: fc.array(fc.nat(), { maxLength: 3 }) });
    const turns = fc.array(turn, { minLength: 1, maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(turns, fc.nat(6), fc.boolean(), async (plan, keep, keepSources) => {
        const texts = [];
        let history = await toHistory([]);
        for (const { documents: count, cited } of plan) {
          const documents = Array.from({ length: count }, () => textDocument(`Fact ${texts.push(0) - 1}.`));
          const indexes = texts.length ? cited.map((each) => each % texts.length) : [];
          const answer = text('So.', ...indexes.map((index) => cite(`Fact ${index}.`, index)));
          history = await toHistory(
            answered(buildRequest({ question: 'Well?', documents, history }), answer),
          );
        }
        expect(history.findings).toEqual([]);
        expect(await lintNext(trimHistory(history, { keep, keepSources }))).toEqual([]);
      }),
    );
  });
});

test('buildRequest is deterministic, and caches only the last source, only when asked', () => {
  const marks = (cache) =>
    buildRequest({ question: 'Q', documents: [a, b], cache }).request.messages[0].content.map(
      (each) => each.cache_control,
    );
  expect(marks(undefined)).toEqual([undefined, undefined, undefined]);
  expect(marks('1h')).toEqual([undefined, { type: 'ephemeral', ttl: '1h' }, undefined]);
  expect(JSON.stringify(first())).toBe(JSON.stringify(first()));
});
