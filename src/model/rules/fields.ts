import type { RuleGroup } from './rule.ts';

export const fieldRules = {} satisfies RuleGroup;
