import type { Language } from '../../model/messages/phrase.ts';
import { ruleTitles } from '../../model/messages/zh/rule-titles.ts';
import { type RuleId, rules } from '../../model/rules/index.ts';

/** Nothing for a rule that this release does not know, as in another release's report. */
export function ruleTitle(rule: string, language: Language): string | undefined {
  if (!Object.hasOwn(rules, rule)) return undefined;
  return language === 'zh' ? ruleTitles[rule as RuleId] : rules[rule as RuleId].title;
}
