import { has } from '../language/grammar.ts';

/** What may follow the dictated words. "Answer yes or no" leaves a choice, so it does not dictate "yes". */
const END = /^["'”’」`]?(?:,? and nothing else| only| exactly)?(?:[.!。！]["'”’」`]?)?\s*$/;
const LENGTH = 500;

/** Did the user ask for exactly this answer, as in 'Reply with "OK"'? Then it states nothing about the sources. */
export function isDictated(answer: string, question: string): boolean {
  if (answer.length > LENGTH || answer.length >= question.length) return false;
  const words = answer
    .trim()
    .toLowerCase()
    .replace(/[.!。！]$/, '');
  const asked = question.slice(-2 * LENGTH).toLowerCase();
  const at = words ? asked.lastIndexOf(words) : -1;
  return at > 0 && END.test(asked.slice(at + words.length)) && has('order', asked.slice(0, at));
}
