import type { RuleGroup } from './rule.ts';

export const gateRules = {} satisfies RuleGroup;
