import { isAbstention } from '../../claims/abstention.ts';
import { has } from '../../language/grammar.ts';
import type { FieldSpec } from '../../model/field.ts';
import type { Passage } from '../../model/report.ts';
import { passageAt } from '../../sources/passage.ts';
import { plainEvidence } from '../../support/claim.ts';
import { shareOf, termsOf } from '../../support/overlap.ts';
import type { SourceSearch } from '../../verify/sources/source-search.ts';
import { withoutUnit } from '../answer/asked-unit.ts';
import { readValue, saysNotStated } from '../answer/values.ts';
import { valuesUnder } from './labels.ts';

/** A passage that plainly states a field: it gives a value under the field's label, or settles its yes or no. */
export function passageStating(spec: FieldSpec, search: SourceSearch, context: number): Passage | undefined {
  const label = withoutUnit(spec.name).replace(/是否|能否|可否|有无/, '');
  const isValue = (text: string): boolean => {
    const [value = ''] = text.replace(/[.。]$/, '').split(/,\s|,(?!\d)/);
    return (
      /[\p{L}\d]/u.test(value) &&
      !saysNotStated(value, spec, false) &&
      'value' in readValue(value, spec, 'day-first')
    );
  };
  const states = (text: string): boolean =>
    valuesUnder(label, plainEvidence(text)).some(
      ({ value, isExplicit }) =>
        isValue(value) &&
        (isExplicit || !isProse(spec) || !/^\p{Ll}+ \p{Ll}/u.test(value) || has('negation', value)),
    ) ||
    (spec.type === 'boolean' &&
      has('statement', text) &&
      !isAbstention(text) &&
      shareOf(termsOf(label), termsOf(text)) === 1);
  const found = search(label, { inLongPdfs: true }).find(({ text }) => states(text));
  const location = found?.locate();
  return found && location && passageAt(found.source, location, context);
}

/**
 * A field of free text. Any words after a verb could pass for its value, as in "the tenant is responsible for
 * repairs".
 */
const isProse = ({ type }: FieldSpec): boolean => type === 'text' || type === 'string' || type === 'summary';
