import type { RuleGroup } from './rule.ts';

export const decisionRules = {
  'claim-rejected': {
    severity: 'error',
    title: 'A person rejected a claim',
    description:
      'Someone rejected or corrected this sentence with these quotes, so it does not pass, whatever the checker found.',
  },
  'decision-lapsed': {
    severity: 'note',
    title: 'A decision has lapsed',
    description:
      'The sentence or value that it was about has changed or gone, or its quotes have. What stands there now is checked as if nobody had decided.',
  },
} satisfies RuleGroup;
