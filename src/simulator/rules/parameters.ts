import { isRecord } from '../../model/api.ts';
import { invalid } from '../api/refusal.ts';
import type { Received } from './received.ts';

/** The members of the SDK's parameter types. */
const PROMPT = 'model messages system tools tool_choice thinking output_config cache_control speed'.split(
  ' ',
);
const ANSWER =
  'max_tokens stream stop_sequences metadata container diagnostics inference_geo service_tier'.split(' ');
const BETA =
  `billing_policy compaction context_management fallback_credit_token fallbacks mcp_servers output_format
  resumption server_timeout_minutes thread`.split(/\s+/);
const SAMPLING = ['temperature', 'top_p', 'top_k'];
const LEAST_BUDGET = 1024;

export function assertParameters(received: Received): void {
  const { request, model, betas, counting, current } = received;
  const known = [
    ...PROMPT,
    ...(counting ? [] : [...ANSWER, ...(current ? [] : SAMPLING)]),
    ...(betas.length ? BETA : []),
  ];
  const extra = Object.keys(request).find((name) => !known.includes(name));
  if (extra) {
    const hint = BETA.includes(extra) ? ' without an anthropic-beta header' : '';
    throw invalid(extra, `Extra inputs are not permitted${hint}`);
  }
  if (!Array.isArray(request.messages)) throw invalid('messages', 'Field required');
  const { max_tokens: tokens, temperature = 1 } = request;
  if (!counting && !(Number.isInteger(tokens) && Number(tokens) >= 0))
    throw invalid('max_tokens', 'A whole number is required');
  if (Number(tokens) > model.output)
    throw invalid('max_tokens', `${tokens} > ${model.output}, the most for this model`);
  if (temperature !== 1 && model.has('adaptive-only')) throw invalid('temperature', 'This model takes none');
  checkThinkingSetting(received);
  checkTools(received);
}

function checkThinkingSetting({ request: { thinking, max_tokens: tokens }, model }: Received): void {
  if (thinking === undefined) return;
  const { type, budget_tokens: budget } = Object(thinking);
  const allowed = {
    adaptive: model.has('large'),
    between_tools: model.has('thinks'),
    enabled: !model.has('adaptive-only'),
    disabled: !model.has('always-thinks'),
  };
  if (Object(allowed)[type] !== true)
    throw invalid('thinking.type', `"${type}" is not supported for this model`);
  if (type === 'enabled' && (!(budget >= LEAST_BUDGET) || budget >= Number(tokens)))
    throw invalid('thinking.budget_tokens', `It must be at least ${LEAST_BUDGET}, and less than max_tokens`);
}

function checkTools({ request: { tools = [], tool_choice: choice }, model }: Received): void {
  if (!Array.isArray(tools)) throw invalid('tools', 'A list is required');
  const names = new Set<unknown>();
  for (const [index, tool] of tools.entries()) {
    const { type, name, input_schema: schema } = Object(tool);
    if (name && names.size === names.add(name).size) throw invalid('tools', 'Tool names must be unique');
    if (type && type !== 'custom') continue;
    if (typeof name !== 'string' || !/^[\w-]{1,128}$/.test(name))
      throw invalid(`tools.${index}.name`, 'Use 1 to 128 letters, digits, _ and -');
    if (!isRecord(schema)) throw invalid(`tools.${index}.input_schema`, 'Field required');
  }
  const { type, name } = Object(choice);
  if ((type === 'any' || type === 'tool') && model.has('no-forced-tool'))
    throw invalid('tool_choice', `"${type}" is not supported for this model`);
  if (type === 'tool' && !names.has(name)) throw invalid('tool_choice.name', `There is no tool "${name}"`);
}
