import type { Language } from '../../model/messages/template.ts';
import { en } from './en.ts';
import { zh } from './zh.ts';

export type { Language };
export type Words = typeof en;

/** A tag such as "zh-CN" decides. Without one, the language of `sample` does. */
export function languageOf(tag: string | undefined, sample = ''): Language {
  if (tag) return /^zh/i.test(tag) ? 'zh' : 'en';
  const count = (pattern: RegExp): number => sample.slice(0, 2000).match(pattern)?.length ?? 0;
  // Kana tell Japanese from Chinese.
  return count(/\p{sc=Han}/gu) > count(/[a-z]+/gi) && !count(/[ぁ-ヺ]/g) ? 'zh' : 'en';
}

export function wordsFor(tag: string | undefined, sample?: string): Words {
  return languageOf(tag, sample) === 'zh' ? zh : en;
}
