import { expect, it } from 'vitest';
import { answerRules } from '../src/model/rules/answers.ts';
import { claimRules } from '../src/model/rules/claims.ts';
import { decisionRules } from '../src/model/rules/decisions.ts';
import { documentRules } from '../src/model/rules/documents.ts';
import { fieldRules } from '../src/model/rules/fields.ts';
import { gateRules } from '../src/model/rules/gate.ts';
import { rules } from '../src/model/rules/index.ts';
import { positionRules } from '../src/model/rules/positions.ts';
import { requestRules } from '../src/model/rules/requests.ts';
import { trafficRules } from '../src/model/rules/traffic.ts';

const GROUPS = {
  'Positions and sources': { ...positionRules, ...documentRules },
  'Answers and streams': answerRules,
  Claims: claimRules,
  Decisions: decisionRules,
  Requests: requestRules,
  Fields: fieldRules,
  'The gate': gateRules,
  'Saved traffic': trafficRules,
};

const INTRODUCTION = `# Rules

<!-- Written from src/model/rules/ by: npx vitest run test/rules-page -u -->

Each finding names one of these rules. An \`error\` makes \`ok\` false and the exit code 1; a \`warning\` or a \`note\`
does not. Change a severity with \`--rule ID=SEVERITY\` or the \`rules\` option. \`--strict\` makes warnings errors,
and fails an outcome of \`review\`.`;

it('has a section in the docs for every rule', async () => {
  const sections = Object.entries(GROUPS).flatMap(([heading, group]) => [
    `## ${heading}`,
    ...Object.entries(group).map(
      ([id, rule]) => `### ${id}\n\n**${rule.title}** (${rule.severity}). ${rule.description}`,
    ),
  ]);
  // Equal lists also mean that no two groups share an id.
  expect(Object.values(GROUPS).flatMap(Object.keys).sort()).toEqual(Object.keys(rules).sort());
  await expect(`${[INTRODUCTION, ...sections].join('\n\n')}\n`).toMatchFileSnapshot('../docs/rules.md');
});
