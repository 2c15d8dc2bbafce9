import { CitetrailError } from '../../model/error.ts';
import type { FieldSpec } from '../../model/field.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';

/** A key that is the same for "**Notice Period**", "notice_period" and "noticePeriod". */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
}

const indexes = new WeakMap<readonly FieldSpec[], Map<string, FieldSpec>>();

/** Finds the field that a model means, with or without a remark such as "(monthly)". */
export function finderOf(specs: readonly FieldSpec[]): (written: string) => FieldSpec | undefined {
  const byKey = indexes.get(specs) ?? new Map(specs.map((spec) => [nameKey(spec.name), spec]));
  indexes.set(specs, byKey);
  return (written) => byKey.get(nameKey(written)) ?? byKey.get(nameKey(written.replace(/[(（][^(（]*$/, '')));
}

/** Names as people type them in one line: "rent, deposit" or "租金，押金、通知期". */
export function splitNames(line: string): string[] {
  return line
    .split(/[,，、;；\n]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

export function badFields(message: Phrase, next: Phrase): CitetrailError {
  return new CitetrailError('invalid-fields', message, { next });
}

/** Each name must be one that can be told from the others at the start of a line. */
export function assertNames(names: readonly unknown[]): void {
  if (!names.length) throw badFields(phrase('extract.no-fields'), phrase('extract.no-fields.next'));
  const seen = new Map<string, string>();
  for (const name of names) {
    if (typeof name !== 'string' || !nameKey(name) || /[:：=|\r\n]/.test(name) || name === '__proto__') {
      throw badFields(
        phrase('extract.bad-name', { name: String(JSON.stringify(name)) }),
        phrase('extract.bad-name.next'),
      );
    }
    const twin = seen.get(nameKey(name));
    if (twin)
      throw badFields(
        phrase('extract.same-name', { first: twin, second: name }),
        phrase('extract.same-name.next'),
      );
    seen.set(nameKey(name), name);
  }
}
