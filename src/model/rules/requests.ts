import type { RuleGroup } from './rule.ts';

export const requestRules = {} satisfies RuleGroup;
