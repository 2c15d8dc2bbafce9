// Small synthetic exchanges for tests.

export const LEASE = 'Rent is 900. Notice is 30 days.';

// A new object each time, since tests that damage an exchange share a process with the others.
const cited = () => ({ citations: { enabled: true } });

export const textDoc = (data, more = {}) => ({
  type: 'document',
  source: { type: 'text', media_type: 'text/plain', data },
  ...cited(),
  ...more,
});

export const blockDoc = (blocks, more = {}) => ({
  type: 'document',
  source: { type: 'content', content: blocks.map((text) => ({ type: 'text', text })) },
  ...cited(),
  ...more,
});

export const pdfDoc = (bytes, more = {}) => ({
  type: 'document',
  source: { type: 'base64', media_type: 'application/pdf', data: Buffer.from(bytes).toString('base64') },
  ...cited(),
  ...more,
});

export const searchResult = (blocks, more = {}) => ({
  type: 'search_result',
  source: 'https://example.com/faq',
  title: 'FAQ',
  content: blocks.map((text) => ({ type: 'text', text })),
  ...cited(),
  ...more,
});

const citation =
  (type, from, to) =>
  (quote, start, end, more = {}) => ({
    type,
    cited_text: quote,
    document_index: 0,
    document_title: null,
    [from]: start,
    [to]: end,
    ...more,
  });

export const atChars = citation('char_location', 'start_char_index', 'end_char_index');
export const atPages = citation('page_location', 'start_page_number', 'end_page_number');
export const atBlocks = citation('content_block_location', 'start_block_index', 'end_block_index');

/** A true citation of `quote` in `text`. */
export function quoting(text, quote, more = {}) {
  const start = [...text.slice(0, text.indexOf(quote))].length;
  return atChars(quote, start, start + [...quote].length, more);
}

/** A text block, cited if citations follow. */
export const says = (text, ...citations) => ({ type: 'text', text, ...(citations.length && { citations }) });

export const message = (content, more = {}) => ({
  id: 'msg_1',
  type: 'message',
  role: 'assistant',
  model: 'claude-opus-5-5',
  content,
  stop_reason: 'end_turn',
  usage: { input_tokens: 10, output_tokens: 5 },
  ...more,
});

export const exchange = (sources, content, more = {}) => ({
  request: {
    model: 'claude-opus-5-5',
    max_tokens: 1024,
    messages: [{ role: 'user', content: [...sources, says('What does it say?')] }],
  },
  response: message(content, more),
});

/** A message of text blocks as stream events, citations first as in real streams. */
export function eventsOf({ content, stop_reason, ...head }, size = 5) {
  const blocks = content.flatMap(({ text, citations }, index) => [
    { type: 'content_block_start', index, content_block: { type: 'text', text: '' } },
    ...[
      ...(citations ?? []).map((citation) => ({ type: 'citations_delta', citation })),
      ...(text.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? []).map((text) => ({ type: 'text_delta', text })),
    ].map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ]);
  return [
    { type: 'message_start', message: { ...head, content: [], stop_reason: null } },
    ...blocks,
    { type: 'message_delta', delta: { stop_reason }, usage: head.usage },
    { type: 'message_stop' },
  ];
}

export const sse = (events) =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');

export const rulesOf = ({ findings }, severity?) =>
  findings.filter((each) => !severity || each.severity === severity).map((each) => each.rule);
