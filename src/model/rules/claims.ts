import type { RuleGroup } from './rule.ts';

export const claimRules = {
  'quantity-conflict': {
    severity: 'error',
    title: 'A value conflicts with the source',
    description:
      'The cited passage has another number, amount, period, date, version or bound in the same role.',
  },
  'negation-conflict': {
    severity: 'error',
    title: 'A negation is flipped',
    description:
      'The claim and its passage use the same words, but one denies what the other states. The reader agrees.',
  },
  'direction-conflict': {
    severity: 'error',
    title: 'The source says the opposite',
    description:
      'The claim has a word that its passage excludes, such as "fell" for "rose", or "yearly" for "monthly". The reader agrees.',
  },
  'party-conflict': {
    severity: 'error',
    title: 'The parties are swapped',
    description:
      'The claim gives one party the act or duty that its passage gives to another. The reader agrees.',
  },
  'judged-conflict': {
    severity: 'error',
    title: 'The judge found a conflict',
    description: 'The optional judge ruled that the cited passages contradict the claim.',
  },
  'weak-support': {
    severity: 'warning',
    title: 'The citation does not show the claim',
    description:
      'A figure is not in the passages, a condition is left out, or the reader does not find that they say it. Read the passage. If the sentence is true, cite more, or use a judge.',
  },
  'uncited-claim': {
    severity: 'warning',
    title: 'A claim has no citation',
    description:
      'A sentence or clause states a fact and cites nothing. A suggested passage is not a citation.',
  },
  'claim-unchecked': {
    severity: 'note',
    title: 'A claim was not checked',
    description:
      'Nothing could judge it: there is no reader, its quote has moved, or the passage has no text or is a web quote that the API cut short.',
  },
  'cited-abstention': {
    severity: 'warning',
    title: 'An abstention carries a citation',
    description:
      'The answer says that the sources do not tell, yet cites one. No passage can show an absence.',
  },
  'leaked-markup': {
    severity: 'warning',
    title: 'Cite markup arrived as text',
    description: 'The answer holds a literal `cite` tag. It names no quote, so it is never evidence.',
  },
  'conflicting-sources': {
    severity: 'warning',
    title: 'Another source disagrees',
    description:
      'Another source of the request states the same fact with another value, and the answer does not say so.',
  },
  'stale-source': {
    severity: 'warning',
    title: 'A cited source is out of date',
    description:
      "The document's JSON `context` has a `validUntil` that is past or unreadable, or a `supersededBy`.",
  },
  'judge-failed': {
    severity: 'error',
    title: 'The judge failed',
    description:
      'A judge was asked for, and threw or gave an unusable reply. The claims are decided without it.',
  },
  'reader-unavailable': {
    severity: 'warning',
    title: 'The reader could not be fetched or run',
    description:
      'The default model could not be fetched or run, so a claim can pass only word for word, or by its figures alone. The finding gives the next step.',
  },
  'reader-failed': {
    severity: 'error',
    title: 'The reader failed',
    description: 'The reader that you named could not be fetched or run.',
  },
} satisfies RuleGroup;
