import type { RuleGroup } from './rule.ts';

export const gateRules = {
  'not-passed': {
    severity: 'error',
    title: 'The answer has not passed',
    description:
      'A case and `toBeCited` need the outcome `passed`, and something is weak, uncited or unchecked. No severity ' +
      'lowers this rule: a suite allows such answers through its `thresholds`.',
  },
  'expected-answer': {
    severity: 'error',
    title: 'An expected value is not in the answer',
    description: 'The answer does not give a value in `expect.answer`, in any spelling.',
  },
  'expected-citation': {
    severity: 'error',
    title: 'An expected passage is not cited',
    description:
      'No citation that is in place matches an entry of `expect.cites`, or an answer cites nothing at all.',
  },
  'side-not-cited': {
    severity: 'error',
    title: 'A side is not cited',
    description:
      'A `comparison` or `conflict` case must cite each document that it lists. If it lists none, it must cite ' +
      'two documents, or two passages when only one was sent.',
  },
  'invented-answer': {
    severity: 'error',
    title: 'An unanswerable question was answered',
    description: 'The answer does not say that the documents do not tell, or says so and then guesses.',
  },
  'invented-source': {
    severity: 'error',
    title: 'A refusal gives a source',
    description:
      'In an `unanswerable` case, the refusal itself is cited, or a quote is not in the documents.',
  },
  'needless-refusal': {
    severity: 'error',
    title: 'An answerable question was declined',
    description: 'The answer says that the documents do not tell, but the case says that they do.',
  },
  'conflict-not-stated': {
    severity: 'error',
    title: 'The conflict is not stated',
    description: 'In a `conflict` case, the answer does not tell its reader that the sources disagree.',
  },
  'stale-not-stated': {
    severity: 'error',
    title: 'The answer does not say that a source is out of date',
    description: 'In a `stale` case, the answer does not say that a source has expired or been replaced.',
  },
  'citations-lost': {
    severity: 'error',
    title: 'Citations are lost in one mode',
    description:
      'The same case has citations when streamed and none when not, or the reverse. The likely cause is a ' +
      'gateway or adapter that handles the two differently.',
  },
  'parity-differs': {
    severity: 'error',
    title: 'Streamed and unstreamed citations differ',
    description: 'Under `parity: strict`, both answers must have as many citations, at the same positions.',
  },
  'not-streamed': {
    severity: 'warning',
    title: 'A streamed run was answered whole',
    description: 'The endpoint or the target did not stream when asked to, so streaming was not tested.',
  },
  'call-failed': {
    severity: 'error',
    title: 'The call failed',
    description:
      'The API or the target gave no whole response. This says nothing about citations, and is not recorded.',
  },
  'recording-missing': {
    severity: 'error',
    title: 'There is no recording',
    description: 'The run has not been recorded, or its file cannot be read. Run the gate with `--record`.',
  },
  'recording-stale': {
    severity: 'error',
    title: 'The recording is stale',
    description: 'The request has changed since it was recorded. Run the gate with `--record`.',
  },
  'recording-offline': {
    severity: 'error',
    title: 'The recording is of passage search',
    description:
      'It was made with `--offline`, so it says nothing about Claude, and passes only under `--offline`.',
  },
  'imports-not-recorded': {
    severity: 'warning',
    title: "The recording does not know the target's imports",
    description:
      'An earlier release made it, so a change in a module that the target imports cannot be seen. Run the gate ' +
      'with `--record`.',
  },
  'recording-unused': {
    severity: 'note',
    title: 'A recording belongs to no case',
    description: 'Its case was renamed or removed. The gate never deletes an answer that was paid for.',
  },
  'below-threshold': {
    severity: 'error',
    title: 'A measure is below its threshold',
    description:
      'Traceability, support, coverage or abstention is below the share in `thresholds`, or 100% by default.',
  },
  'worse-than-baseline': {
    severity: 'error',
    title: 'The result is worse than the baseline',
    description:
      'A measure fell, or a case got worse or was removed, since the report given to `--baseline`.',
  },
} satisfies RuleGroup;
