import type { RuleGroup } from './rule.ts';

export const answerRules = {
  'no-citations': {
    severity: 'error',
    title: 'The answer has no citations',
    description:
      'The request enabled citations and the answer states facts, but cites nothing. Likely causes are a gateway ' +
      'or adapter that drops them, a JSON-only prompt, and a forced tool call.',
  },
  'citations-off': {
    severity: 'error',
    title: 'Citations are off',
    description: 'A source was sent without `citations: {enabled: true}`, so nothing can be traced to it.',
  },
  'nothing-to-check': {
    severity: 'error',
    title: 'Nothing to check',
    description: 'The exchange has no source and no citation, and no retrieval tool ran. That is not a pass.',
  },
  'needs-review': {
    severity: 'error',
    title: 'The answer needs review',
    description:
      'Only with `--strict`: the outcome would be `review`, because something could not be checked. The notes say what.',
  },
  'answer-cut-short': {
    severity: 'error',
    title: 'The answer was cut short',
    description: 'The model stopped for `max_tokens`, a refusal or the like.',
  },
  'answer-paused': {
    severity: 'note',
    title: 'The answer is still to come',
    description:
      'The model stopped at `tool_use` or `pause_turn`. That is a normal step of a tool loop, but it is not complete, and no pass.',
  },
  'answer-empty': {
    severity: 'error',
    title: 'The answer is empty',
    description: 'The model finished its turn with no text.',
  },
  'malformed-block': {
    severity: 'error',
    title: 'A content block is malformed',
    description:
      'A block of the response does not have the shape that the API gives, so it could not be checked.',
  },
  'api-error': {
    severity: 'error',
    title: 'The API returned an error',
    description:
      'The response is an error, or its stream carried an `error` event. Any text before it is unfinished.',
  },
  'stream-cut-off': {
    severity: 'error',
    title: 'The stream was cut off',
    description: 'The stream ended before `message_stop`. A stream cannot be resumed: ask again.',
  },
  'stream-damaged': {
    severity: 'error',
    title: 'The stream is damaged',
    description: 'An event was unreadable or out of order, so text or citations may have been lost.',
  },
  'stream-restarted': {
    severity: 'note',
    title: 'The stream started again',
    description: 'A second message began. The first attempt was discarded.',
  },
  'stream-replayed': {
    severity: 'note',
    title: 'The stream was replayed',
    description:
      'The same message began again. Events that had already arrived were skipped, by their order.',
  },
  'block-withdrawn': {
    severity: 'note',
    title: 'A block was withdrawn',
    description: 'A block stopped with `incomplete: true`, so it is not part of the message.',
  },
} satisfies RuleGroup;
