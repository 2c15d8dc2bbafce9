import { type OutputUnit, Validator } from '@cfworker/json-schema';
import { messageOf } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { JsonSchema } from './json-schema.ts';
import { badFields } from './names.ts';
import type { SchemaRefusal } from './plan.ts';

/** Patterns run in Unicode mode, which refuses needless escapes such as `\-`. People write them all the time. */
const withoutNeedlessEscapes = (pattern: string): string =>
  pattern.replace(/\\(.)/gu, (whole, sign: string) =>
    /[a-z\d]/i.test(sign) ? whole : `\\u{${sign.codePointAt(0)?.toString(16)}}`,
  );

/** Makes the check of values against a plain JSON Schema. */
export function constraintsOf(schema: JsonSchema): (values: Record<string, unknown>) => SchemaRefusal[] {
  try {
    const copy = JSON.parse(JSON.stringify(schema), (key, value) =>
      key === 'pattern' && typeof value === 'string'
        ? new RegExp(withoutNeedlessEscapes(value), 'u').source
        : value,
    );
    const validator = new Validator(copy, { shortCircuit: false, formatAssertions: false });
    return (values) => validator.validate(values).errors.flatMap(refusalOf);
  } catch (error) {
    throw badFields(
      phrase('extract.bad-schema', { problem: messageOf(error) }),
      phrase('extract.bad-schema.next'),
    );
  }
}

function refusalOf(error: OutputUnit, index: number, all: OutputUnit[]): SchemaRefusal[] {
  // An error such as "Property does not match" is followed by those that say why.
  const isSummary = all[index + 1]?.keywordLocation.startsWith(`${error.keywordLocation}/`);
  // Reading a value has settled its type, and OpenAPI's `nullable` would fail here.
  if (isSummary || error.keyword === 'type') return [];
  const steps = error.instanceLocation
    .split('/')
    .slice(1)
    .map((step) => decodeURI(step).replaceAll('~1', '/').replaceAll('~0', '~'));
  return [{ message: error.error, steps }];
}
