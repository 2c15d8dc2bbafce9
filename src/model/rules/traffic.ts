import type { RuleGroup } from './rule.ts';

export const trafficRules = {} satisfies RuleGroup;
