import type { Span } from '../model/geometry.ts';
import * as en from './en/expectations.ts';
import { narrow } from './narrow.ts';
import * as zh from './zh/expectations.ts';
import { simplify } from './zh/script.ts';

export interface RatePeriod extends Span {
  name: string;
}

const PERIOD = new RegExp(
  Object.entries(en.PERIODS)
    .map(([name, english]) => `(?<${name}>${english}|${zh.PERIODS[name as keyof typeof en.PERIODS]})`)
    .join('|'),
  'gi',
);
const NEXT_STATEMENT = new RegExp(`${en.NEXT_STATEMENT}|${zh.NEXT_STATEMENT}`, 'i');
const CAUTION = new RegExp(`${en.CAUTION}|${zh.CAUTION}`, 'i');

/** Each "a month", "annually" or 每年 in a text. */
export function periodsIn(text: string): RatePeriod[] {
  return Array.from(simplify(narrow(text)).matchAll(PERIOD), ({ 0: written, index, groups = {} }) => ({
    name: Object.keys(groups).find((name) => groups[name]) as string,
    start: index,
    end: index + written.length,
  }));
}

/** A sentence, cut wherever it could go on to state something else. */
export const statementsIn = (sentence: string): string[] => sentence.split(NEXT_STATEMENT);

export const urgesCaution = (text: string): boolean => CAUTION.test(simplify(text));
