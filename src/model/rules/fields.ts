import type { RuleGroup } from './rule.ts';

export const fieldRules = {
  'field-missing': {
    severity: 'error',
    title: 'The answer has no line for a field',
    description:
      'The model left the field out, or its line was cut off. This differs from "not stated", where the model ' +
      'says that the documents lack it. If the answer was cut short, raise max_tokens.',
  },
  'field-uncited': {
    severity: 'error',
    title: 'A field’s value has no citation',
    description: 'Nothing shows where the value came from, so it is kept out of the data.',
  },
  'field-unsupported': {
    severity: 'error',
    title: 'A field’s quote does not hold its value',
    description:
      'The quote is altered or in no source, or it does not show that the field has this value. A figure ' +
      'ends here too when it is rounded, or lacks the sign or the scale that its table gives it.',
  },
  'field-unchecked': {
    severity: 'warning',
    title: 'Nothing could check a field’s value',
    description:
      'The value does not stand under the field’s own label, and no reader or judge has read its quote. It is ' +
      'kept out of the data. Turn the reader on, give a judge, or accept the value in review. A value whose ' +
      'quote has moved, or has no text to be checked against, ends here too, beside its citation’s error.',
  },
  'field-overlooked': {
    severity: 'warning',
    title: 'A passage seems to state a field that is “not stated”',
    description:
      'The model says that the documents lack the field, but a passage names it and gives a value. The ' +
      'field’s `suggestion` is that passage.',
  },
  'field-conflicting': {
    severity: 'error',
    title: 'A field has different values',
    description:
      'The answer gives several values for a single field, or its quote gives the field another value than the ' +
      'one that was taken from it. Say in the description which is wanted, or make the field a list.',
  },
  'field-invalid': {
    severity: 'error',
    title: 'A field’s value does not fit its type',
    description:
      'The value is not of the field’s type, the schema refuses it, or it can be read in two ways. For dates such ' +
      'as 03/04/2026, say which order the documents use.',
  },
  'field-narrowed': {
    severity: 'warning',
    title: 'A value went away when asked again',
    description:
      'The first answer gave different values for a field, or more items for a list, and the second did not. The ' +
      'second was taken. Check that the other value was wrong or replaced, as by an amendment.',
  },
  'extraction-failed': {
    severity: 'error',
    title: 'A document could not be read or asked about',
    description:
      'The file could not be read, the call failed, or its batch item errored, expired or was canceled. The ' +
      'document keeps its row, and the rest of the run goes on.',
  },
} satisfies RuleGroup;
