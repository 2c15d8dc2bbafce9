import { answerRules } from './answers.ts';
import { claimRules } from './claims.ts';
import { decisionRules } from './decisions.ts';
import { documentRules } from './documents.ts';
import { fieldRules } from './fields.ts';
import { gateRules } from './gate.ts';
import { positionRules } from './positions.ts';
import { requestRules } from './requests.ts';
import { trafficRules } from './traffic.ts';

// A bundler keeps a spread that is not marked pure, and the viewer would carry every rule's description.
export const rules = /* @__PURE__ */ (() => ({
  ...positionRules,
  ...answerRules,
  ...claimRules,
  ...decisionRules,
  ...documentRules,
  ...requestRules,
  ...fieldRules,
  ...gateRules,
  ...trafficRules,
}))();

export type RuleId = keyof typeof rules;
