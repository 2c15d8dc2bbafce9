import { inEnglish, type Language, phraseIn, type Wording } from '../../model/messages/phrase.ts';
import { translated } from '../../model/messages/translate.ts';
import { ruleTitles } from '../../model/messages/zh/rule-titles.ts';
import { type RuleId, rules } from '../../model/rules/index.ts';

export type Say = (wording: Wording) => string;

/** Puts phrases into one language. */
export function sayIn(language: Language = 'en'): Say {
  return (wording) => translated(inEnglish(wording), phraseIn(wording), language);
}

/** Nothing for a rule that this release does not know, as in another release's report. */
export function ruleTitle(rule: string, language: Language): string | undefined {
  if (!Object.hasOwn(rules, rule)) return undefined;
  return language === 'zh' ? ruleTitles[rule as RuleId] : rules[rule as RuleId].title;
}
