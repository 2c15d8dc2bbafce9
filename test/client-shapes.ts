// The sound exchange of traffic.ts as other clients give it. Synthetic, after their documented shapes.
import { eventsOf, LEASE, quoting } from './exchanges.ts';
import { sound } from './traffic.ts';

export const RENT = 'Rent is 900. ';
const raw = quoting(LEASE, RENT);
const enabled = { citations: { enabled: true } };

export const converseCitation = (location, text = RENT) => ({
  location,
  sourceContent: [{ text }],
  title: 'Lease',
});
export const converseDocument = (source, format = 'txt') => ({
  document: { name: 'Lease', format, source, ...enabled },
});

export const converse = (sources, citation) => ({
  request: {
    modelId: 'anthropic.claude',
    messages: [{ role: 'user', content: [...sources, { text: 'Rent?' }] }],
  },
  response: {
    output: {
      message: {
        content: [{ citationsContent: { content: [{ text: 'Rent is 900.' }], citations: [citation] } }],
      },
    },
    stopReason: 'end_turn',
  },
});

const inChars = converseCitation({ documentChar: { documentIndex: 0, start: 0, end: 13 } });
const converseWhole = converse([converseDocument({ text: LEASE })], inChars);

export const converseStream = {
  request: converseWhole.request,
  response: [
    { messageStart: { role: 'assistant' } },
    { contentBlockDelta: { contentBlockIndex: 0, delta: { reasoningContent: { text: 'Hm.' } } } },
    { contentBlockStop: { contentBlockIndex: 0 } },
    { contentBlockDelta: { contentBlockIndex: 1, delta: { citation: inChars } } },
    { contentBlockDelta: { contentBlockIndex: 1, delta: { text: 'Rent is 900.' } } },
    { contentBlockStop: { contentBlockIndex: 1 } },
    { messageStop: { stopReason: 'end_turn' } },
    { metadata: { usage: { inputTokens: 10, outputTokens: 5 } } },
  ],
};

export const liteLlm = (citation) => ({
  request: sound.request,
  response: {
    choices: [
      {
        finish_reason: 'stop',
        message: { content: 'Well. Rent is 900.', provider_specific_fields: { citations: [[citation]] } },
      },
    ],
  },
});

export const liteLlmStream = {
  request: sound.request,
  response: [
    { choices: [{ delta: { provider_specific_fields: { citation: raw } } }] },
    { choices: [{ delta: { content: 'Rent is 900.' } }] },
    { choices: [{ delta: {}, finish_reason: 'stop' }] },
  ],
};

const file = {
  type: 'file',
  mediaType: 'text/plain',
  data: btoa(LEASE),
  providerOptions: { anthropic: enabled },
};
const part = { type: 'text', text: 'Rent is 900.', providerMetadata: { anthropic: { citations: [raw] } } };
const annotation = {
  type: 'citation',
  source: 'char',
  document_index: 0,
  startIndex: 0,
  endIndex: 13,
  citedText: RENT,
};

const { model, messages } = sound.request;

export const liteLlmPayload = {
  id: 'chatcmpl-1',
  trace_id: 't-1',
  call_type: 'acompletion',
  status: 'success',
  model,
  messages,
  response: liteLlm({ ...raw, supported_text: 'Rent is 900.' }).response,
};

export const langSmithRun = {
  id: 'run-1',
  run_type: 'llm',
  inputs: sound.request,
  outputs: { ...sound.response, type: undefined, usage: undefined },
};

export const bedrockRecord = ({ request, response }) => ({
  schemaType: 'ModelInvocationLog',
  operation: 'InvokeModel',
  requestId: 'r-1',
  modelId: 'us.anthropic.claude',
  input: { inputBodyJson: { ...request, model: undefined } },
  output: { outputBodyJson: response },
});

const standardBlocks = {
  request: [{ type: 'human', content: [{ type: 'text-plain', text: LEASE, extras: enabled }] }],
  response: {
    type: 'ai',
    content: [
      {
        type: 'text',
        text: 'Rent is 900.',
        annotations: [
          {
            type: 'citation',
            cited_text: RENT,
            title: null,
            extras: { document_index: 0, start_char_index: 0, end_char_index: 13 },
          },
        ],
      },
    ],
  },
};

export const LOG_SHAPES = [
  liteLlmPayload,
  langSmithRun,
  ...[sound, { ...sound, response: eventsOf(sound.response) }, converseWhole, converseStream].map(
    bedrockRecord,
  ),
  standardBlocks,
];

export const SHAPES = [
  sound,
  converseWhole,
  converseStream,
  liteLlm({ ...raw, supported_text: 'Rent is 900.' }),
  liteLlmStream,
  {
    request: [{ role: 'user', content: [file] }],
    response: { steps: [{ content: [part], finishReason: 'stop' }] },
  },
  {
    request: [{ type: 'human', data: { content: sound.request.messages[0].content } }],
    response: { type: 'ai', content: [{ type: 'text', text: 'Rent is 900.', annotations: [annotation] }] },
  },
];
