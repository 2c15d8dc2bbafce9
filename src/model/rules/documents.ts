import type { RuleGroup } from './rule.ts';

export const documentRules = {} satisfies RuleGroup;
