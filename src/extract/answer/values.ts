import { isAbstention } from '../../claims/abstention.ts';
import { quantities } from '../../figures/quantities.ts';
import { matches } from '../../language/fields.ts';
import type { FieldSpec } from '../../model/field.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { about } from '../reason.ts';
import { nameKey } from '../schema/names.ts';
import { readAmount, readDate } from './figures.ts';
import type { DateOrder, TypedValue, Unreadable } from './typed-value.ts';

const QUOTED = /^(?:"([^"]+)"|“([^“”]+)”|'([^']+)'|「([^「」]+)」)$/;
/** A full stop that ends a line, and not an abbreviation such as "Ltd." or "S.A.". */
const FULL_STOP = /(?:。|(?<!\b[A-Z][A-Za-z]{0,3}|\.\p{L}?|\betc)\.)$/u;

/** A value without the quotes and full stop around it. */
function bare(raw: string): string {
  const text = raw.replace(FULL_STOP, '');
  return QUOTED.exec(text)?.slice(1).find(Boolean) ?? text;
}

/** Cited words such as "fees not specified here are waived" are a value, however much they sound like a refusal. */
export function saysNotStated(raw: string, spec: FieldSpec, isCited: boolean): boolean {
  const text = bare(raw);
  const choices = (spec.alternatives ?? [spec]).flatMap((each) => each.choices ?? []);
  if (isCited && choices.some((choice) => `${choice}`.toLowerCase() === text.toLowerCase())) return false;
  return (
    /^[-—–…]?$/.test(text) ||
    matches('notStated', text) ||
    (!isCited && !/\d/.test(text) && isAbstention(text))
  );
}

export function readBoolean(text: string): boolean | undefined {
  const plain = text.replace(/\.$/, '');
  return matches('yes', plain) || (matches('no', plain) ? false : undefined);
}

export function readValue(raw: string, spec: FieldSpec, order?: DateOrder): TypedValue | Unreadable {
  const [text, { type }] = [bare(raw), spec];
  switch (type) {
    case 'boolean': {
      const value = readBoolean(text);
      return value === undefined
        ? { problem: phrase('extract.not-a-boolean', about(text)) }
        : { type, value, text };
    }
    case 'enum':
      return readChoice(text, spec.choices ?? []);
    case 'date':
      return readDate(text, spec, order);
    case 'number':
    case 'integer':
    case 'money':
      return readAmount(text, spec);
    case 'union': {
      const readings = (spec.alternatives ?? []).map((each) => readValue(raw, { ...spec, ...each }, order));
      const problems = readings.flatMap((each) => ('problem' in each ? each.problem : []));
      return (
        readings.find((each) => 'value' in each) ?? { problem: phrase('common.sentences', { all: problems }) }
      );
    }
    case 'record':
      return {
        problem: phrase('extract.not-a-record', {
          ...about(text),
          columns: (spec.columns ?? []).map(({ name }) => name),
        }),
      };
    default:
      return { type, value: type === 'summary' ? raw : text, text };
  }
}

function readChoice(text: string, choices: (string | number)[]): TypedValue | Unreadable {
  // Keys ignore punctuation, so "A+" and "A-" would be equal. The exact spelling is therefore tried first.
  const exact = choices.filter((choice) => `${choice}`.toLowerCase() === text.toLowerCase());
  const key = /[+#-]$|\d[.,]\d/.test(text) ? undefined : nameKey(text.replace(/[(（][^(（]*$/, ''));
  const [value, other] = exact.length
    ? exact
    : choices.filter((choice) => key && nameKey(`${choice}`) === key);
  if (value === undefined || other !== undefined)
    return { problem: phrase('extract.not-a-choice', { ...about(text), choices: choices.map(String) }) };
  const quantity = typeof value === 'number' ? quantities(`${value}`)[0] : undefined;
  return { type: 'enum', value, text: `${value}`.replaceAll('_', ' '), quantity };
}
