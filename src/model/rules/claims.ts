import type { RuleGroup } from './rule.ts';

export const claimRules = {} satisfies RuleGroup;
