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
    title: 'A negation or permission is flipped',
    description:
      'The claim and its passage use the same words, but one denies or demands what the other allows.',
  },
  'direction-conflict': {
    severity: 'error',
    title: 'The source says the opposite',
    description:
      'The claim has a word that its passage excludes, such as "fell" for "rose", or "yearly" for "monthly".',
  },
  'party-conflict': {
    severity: 'error',
    title: 'The parties are swapped',
    description: 'The claim gives one party the act or duty that its passage gives to another.',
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
      'A value or too many words of the claim are not in its passages. It may be a free paraphrase or a calculation: read the passage, or use a judge.',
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
      'The rules cannot judge it: the passage is in another language, is a clipped web quote, or has no text.',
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
  'sources-not-compared': {
    severity: 'note',
    title: 'The sources were not compared in full',
    description:
      'There were too many claims and too much text to look for a disagreeing source for each claim.',
  },
  'stale-source': {
    severity: 'warning',
    title: 'A cited source is out of date',
    description:
      "The document's JSON `context` has a `validUntil` that is past or unreadable, or a `supersededBy`.",
  },
  'judge-failed': {
    severity: 'warning',
    title: 'The judge failed',
    description:
      'The optional judge threw, or gave an unusable reply. The claims stay as the rules left them.',
  },
} satisfies RuleGroup;
