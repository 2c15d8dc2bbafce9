import type { RuleGroup } from './rule.ts';

/** An error here is a request that the API refuses. What it may refuse, or answers badly, is a warning. */
export const requestRules = {
  'request-malformed': {
    severity: 'error',
    title: 'The request is malformed',
    description:
      '`model` or `max_tokens` is missing, or a turn, block or source has a shape that the API does not take.',
  },
  'citations-mixed': {
    severity: 'error',
    title: 'Citations are on for some sources only',
    description:
      'Citations must be on for all documents or for none, over all turns. The same holds for search results, ' +
      'and beside the web-search tool they must be on.',
  },
  'citations-mixed-kinds': {
    severity: 'warning',
    title: 'Documents and search results differ',
    description:
      'Citations are on for one kind of source and off for the other. It is unsure whether the API refuses this.',
  },
  'citations-not-enabled': {
    severity: 'warning',
    title: 'Citations are not enabled',
    description: 'No source has `citations: {enabled: true}`, so the answer will cite nothing.',
  },
  'citations-misplaced': {
    severity: 'error',
    title: 'Citations are set in the wrong place',
    description:
      '`citations: {enabled: true}` belongs on a document or search result, not on the question or the request.',
  },
  'structured-output-conflict': {
    severity: 'error',
    title: 'Citations with structured output',
    description:
      'The API refuses citations together with `output_config.format` or `output_format`. `extract` gives typed ' +
      'fields with citations.',
  },
  'json-only-prompt': {
    severity: 'warning',
    title: 'The prompt asks for JSON only',
    description: 'Such a request succeeds with few citations or none. `extract` gives cited fields.',
  },
  'forced-tool': {
    severity: 'warning',
    title: 'A tool call is forced',
    description: 'Only text carries citations, so a forced tool call is likely to have none.',
  },
  'title-length': {
    severity: 'error',
    title: 'A title is empty or too long',
    description: 'A `title` has 1 to 500 characters. A replayed `document_title` is null, or has 1 to 255.',
  },
  'empty-text': {
    severity: 'error',
    title: 'Text is empty',
    description: 'The API refuses an empty text block, turn, source or `context`.',
  },
  'blank-text': {
    severity: 'warning',
    title: 'A text block is only whitespace',
    description: 'The API is reported to refuse it, even when it wrote the block itself.',
  },
  'content-uncitable': {
    severity: 'note',
    title: 'Some content cannot be cited',
    description: 'Claude reads images, `title` and `context`, but cannot cite them.',
  },
  'no-local-copy': {
    severity: 'note',
    title: 'A source has no local copy',
    description:
      'The content of a `file` or `url` source is not in the request, and an upload cannot be downloaded again. ' +
      'Keep a copy to check citations against.',
  },
  'search-results-mixed': {
    severity: 'error',
    title: 'A tool result mixes search results with other blocks',
    description: 'A tool result that holds a search result may hold nothing else.',
  },
  'replayed-file-id': {
    severity: 'error',
    title: 'A replayed citation has file_id',
    description: 'The API gives `file_id` on citations but refuses it in history, even as null.',
  },
  'replayed-source-missing': {
    severity: 'error',
    title: 'A replayed citation names a source that is gone',
    description: 'Indexes count sources over all turns, so trimming a turn shifts every later one.',
  },
  'replayed-quote-moved': {
    severity: 'warning',
    title: 'A replayed citation points at other text',
    description: 'Its quote is not at the place that it names. Sources were trimmed, reordered or edited.',
  },
  'replayed-web-result-missing': {
    severity: 'warning',
    title: 'A replayed web citation has lost its result',
    description: 'The API is reported to refuse a web citation whose search result is not in the history.',
  },
  'sampling-parameter': {
    severity: 'error',
    title: 'A sampling parameter is set',
    description:
      'From API version 2026-10-21, `temperature`, `top_p` and `top_k` are refused. From Claude 4.7 on, so is any ' +
      '`temperature` but the default, under every version.',
  },
  'model-refuses': {
    severity: 'error',
    title: 'The model refuses a setting',
    description:
      'Thinking of type `enabled` is refused from Claude 4.7 on. Some later models also refuse `disabled`, or a ' +
      'forced `tool_choice`.',
  },
  'betas-in-body': {
    severity: 'warning',
    title: 'Betas are in the body',
    description:
      'Only the `anthropic-beta` header switches a beta on. `client.beta.messages` and `ask` move `betas` there; ' +
      'anything else sends it in the body, which is refused.',
  },
  'context-exceeded': {
    severity: 'warning',
    title: 'The request is likely past the context window',
    description: 'By a low estimate it holds more tokens than the model reads. Search the documents instead.',
  },
  'assistant-document': {
    severity: 'error',
    title: 'A source is in an assistant turn',
    description:
      'Search results belong in user turns and tool results. From API version 2026-10-21, so do documents.',
  },
  'assistant-prefill': {
    severity: 'error',
    title: 'The assistant turn is prefilled',
    description: 'From Claude 4.6 on, a request may not end with the start of the answer.',
  },
  'model-dependent': {
    severity: 'warning',
    title: 'Some models refuse this',
    description: 'Whether the API accepts the request depends on the model, and its name does not tell.',
  },
  'max-tokens-low': {
    severity: 'note',
    title: 'max_tokens leaves little room',
    description: 'Several models think by default, and thinking spends `max_tokens`.',
  },
  'request-too-large': {
    severity: 'error',
    title: 'The request is too large',
    description: 'A request holds 128 MB: 20 on Bedrock, and 30 on Vertex.',
  },
  'too-many-pages': {
    severity: 'error',
    title: 'Too many PDF pages',
    description: 'A request holds 600 PDF pages in all, or 100 when the context window is under 1M tokens.',
  },
  'pdf-refused': {
    severity: 'error',
    title: 'A PDF cannot be read',
    description: 'The API takes no PDF that needs a password, or is damaged.',
  },
  'pdf-restricted': {
    severity: 'warning',
    title: 'A PDF has restrictions',
    description: 'It is encrypted, but opens without a password. It is unsure whether the API takes it.',
  },
  'source-unsupported': {
    severity: 'error',
    title: 'This endpoint does not take the source',
    description: 'Bedrock, Vertex and token counting take no `url` or `file` source.',
  },
  'cache-breakpoints': {
    severity: 'error',
    title: 'Cache breakpoints are refused',
    description: 'A request has at most 4 `cache_control` marks, with the `1h` ones before the `5m` ones.',
  },
  'cache-misplaced': {
    severity: 'warning',
    title: 'cache_control is inside a document',
    description: 'It belongs on the document block itself.',
  },
  'history-citation-renumbered': {
    severity: 'note',
    title: 'An earlier citation was renumbered',
    description: 'Its source has another index in the history as it now stands.',
  },
  'history-citation-dropped': {
    severity: 'note',
    title: 'An earlier citation was removed',
    description: 'Its source is no longer in the history. The text of the earlier answer was kept.',
  },
  'answer-unfinished': {
    severity: 'error',
    title: 'Claude never came to an answer',
    description:
      'It called a tool that has no handler, or was still at work when `maxSteps` calls had been made.',
  },
  'step-limit': {
    severity: 'warning',
    title: 'The steps ran out',
    description:
      'In the last of `maxSteps` calls Claude could use no tool, and had to answer from what it had found.',
  },
  'tool-failed': {
    severity: 'warning',
    title: 'A tool failed',
    description: 'Its handler threw. Claude was given the message, and went on.',
  },
  'files-unread': {
    severity: 'warning',
    title: 'Some files were not searched',
    description:
      'They, or some of their pages, could not be read. What the answer calls "not stated" may be there.',
  },
  'answer-repaired': {
    severity: 'note',
    title: 'This is a second attempt',
    description:
      'The first answer failed, so Claude was shown the findings and asked again. The Exchange keeps the first ' +
      'answer and its findings in `attempts`.',
  },
  'repair-failed': {
    severity: 'warning',
    title: 'The repair gave no answer',
    description: 'The call for a second attempt failed, so the first answer stands.',
  },
} satisfies RuleGroup;
