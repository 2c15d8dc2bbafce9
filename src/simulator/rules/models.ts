import type { Limits } from '../../model/limits.ts';
import { invalid, Refusal } from '../api/refusal.ts';
import type { SimulatorOptions, Wire } from '../options.ts';

type Trait =
  /** Its context window is 1M tokens. */
  | 'large'
  | 'no-prefill'
  /** It refuses a temperature, and a thinking budget. */
  | 'adaptive-only'
  | 'thinks'
  | 'always-thinks'
  /** It checks what stands before a thinking block that is sent back. */
  | 'binds-thinking'
  | 'no-forced-tool';

export interface ModelFacts {
  has(trait: Trait): boolean;
  /** In tokens. */
  window: number;
  output: number;
}

const FROM_4_6: Trait[] = ['large', 'no-prefill'];
const FROM_4_7: Trait[] = [...FROM_4_6, 'adaptive-only'];
const FROM_5: Trait[] = [...FROM_4_7, 'thinks'];
const LATEST: Trait[] = [...FROM_5, 'binds-thinking'];
const DEFAULT: Trait[] = [...LATEST, 'always-thinks'];

/** The models that the SDK lists, and Sonnet 4 and 4.5. */
const MODELS: [names: string, traits: Trait[]][] = [
  ['sonnet-4 sonnet-4-0 sonnet-4-5 haiku-4-5 opus-4-5', []],
  ['sonnet-4-6 opus-4-6', FROM_4_6],
  ['opus-4-7 opus-4-8', FROM_4_7],
  ['sonnet-5 opus-5 fable-5 mythos-5', FROM_5],
  ['haiku-5-5 opus-5-6 fable-5-2 mythos-5-1 mythos-5-2', LATEST],
  ['opus-5-5 fable-5-1', [...LATEST, 'no-forced-tool']],
  ['sonnet-5-5', [...DEFAULT, 'no-forced-tool']],
  ['sonnet-5-6', DEFAULT],
];

export function modelOf(
  name: unknown,
  { betas }: Wire,
  limits: Limits,
  more: SimulatorOptions['models'] = [],
): ModelFacts {
  if (typeof name !== 'string' || !name) throw invalid('model', 'Field required');
  // Also with a date, or as Bedrock and Vertex spell it.
  const [, short = ''] = /^(?:[a-z.]+\.)?claude-(.+?)(?:[-@]\d{8})?(?:-v\d(?::\d)?)?$/.exec(name) ?? [];
  const known = MODELS.find(([names]) => names.split(' ').includes(short))?.[1];
  if (!known && more !== 'any' && !more.includes(name))
    throw new Refusal(404, `model: ${name} (the simulator takes other names in its "models" option)`);
  const has = (trait: Trait): boolean => (known ?? DEFAULT).includes(trait);
  const isLarge = has('large') || betas.some((beta) => beta.startsWith('context-1m'));
  return {
    has,
    window: isLarge ? limits.contextTokens : limits.smallContextTokens,
    output: has('large') ? 128_000 : 64_000,
  };
}
