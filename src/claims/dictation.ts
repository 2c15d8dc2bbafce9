import { has } from '../language/grammar.ts';

/** Nothing may follow that leaves a choice: "answer yes or no". */
const END = /^["'”’」`]?(?:,? and nothing else| only| exactly)?(?:[.!。！]["'”’」`]?)?\s*$/;
const LENGTH = 500;

/** Did the user dictate the whole answer? Then it states nothing about the sources. */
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
