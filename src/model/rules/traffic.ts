import type { RuleGroup } from './rule.ts';

export const trafficRules = {
  'unreadable-input': {
    severity: 'error',
    title: 'Part of the input could not be read',
    description:
      'A file, a line or a recorded call could not be read, so it was not checked. It gets a report of its own, ' +
      'which keeps it in merged results. Its severity cannot be changed.',
  },
  'client-lost-citations': {
    severity: 'error',
    title: 'A client lost citation data',
    description:
      'The library that made the call dropped citations, or a part of them that the check needs. What is left ' +
      'was checked. The finding says what was lost and how to keep it.',
  },
  'client-lost-spans': {
    severity: 'warning',
    title: 'A client lost which words are cited',
    description:
      'Every citation was kept and its position checked, but not which words of the answer it belongs to. ' +
      'Support and coverage are approximate for this answer.',
  },
  'log-lost-document': {
    severity: 'note',
    title: 'A logger left a document out',
    description:
      'The log holds a placeholder where a document was sent. Unless a local copy stands in for it, its ' +
      'citations are unchecked, which is an error of its own. The finding says how to keep the document.',
  },
  'input-skipped': {
    severity: 'note',
    title: 'A line held nothing to check',
    description:
      '`verify - --format jsonl` answers every line, so that a program can wait for each answer. This is the ' +
      'answer to a call with nothing citable, or to a record of something else. Summaries leave it out.',
  },
} satisfies RuleGroup;
