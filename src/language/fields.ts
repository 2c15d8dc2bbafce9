import { hasHan } from '../text/han.ts';
import { englishFields } from './en/fields.ts';
import type { FieldLanguage, FieldPattern } from './fields-type.ts';
import { chineseFields } from './zh/fields.ts';

const LANGUAGES = [englishFields, chineseFields];

export const languageOf = (label: string): FieldLanguage => (hasHan(label) ? chineseFields : englishFields);

export const matches = (name: FieldPattern, text: string): boolean =>
  LANGUAGES.some(({ patterns }) => patterns[name].test(text));

/** The first group that the pattern captures, in either language. */
export const captured = (name: FieldPattern, text: string): string | undefined =>
  LANGUAGES.flatMap(({ patterns }) => patterns[name].exec(text)?.slice(1) ?? []).find(Boolean);

/** One pattern for every match in either language. */
export const everywhere = (name: FieldPattern): RegExp =>
  new RegExp(LANGUAGES.map(({ patterns }) => patterns[name].source).join('|'), 'giu');
