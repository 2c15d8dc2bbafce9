import type { Limits } from '../model/limits.ts';

export const DEFAULT_MODEL = 'claude-sonnet-5-6';

export type Platform = 'anthropic' | 'bedrock' | 'vertex';

/** 406 for `claude-opus-4-6`, 305 for `claude-3-5-haiku`. Undefined for an alias that names no version. */
export function generationOf(model: unknown): number | undefined {
  const [, major, minor = 0] =
    /claude-(?:[a-z]+-)?(\d{1,2})(?:[-.](\d{1,2}))?(?!\d)/.exec(String(model)) ?? [];
  return major ? Number(major) * 100 + Number(minor) : undefined;
}

/** "opus" for `claude-opus-4-6`, "haiku" for `claude-3-5-haiku`. */
export function familyOf(model: unknown): string | undefined {
  return /claude-[-.\d]*([a-z]+)/.exec(String(model))?.[1];
}

/** In tokens. A model whose name does not tell is taken to be a current one. */
export function contextWindowOf(
  { model, betas, anthropic_beta }: Record<string, unknown>,
  limits: Limits,
): number {
  const isLarge = (generationOf(model) ?? Infinity) >= 406 || /context-1m/.test(`${betas} ${anthropic_beta}`);
  return isLarge ? limits.contextTokens : limits.smallContextTokens;
}

/** Bedrock and Vertex have their own version strings and their own spelling of model names. */
export function platformOf({ model, anthropic_version: version }: Record<string, unknown>): Platform {
  if (/^bedrock-/.test(String(version)) || /(?:^|[./])anthropic\.claude|^arn:aws/.test(String(model)))
    return 'bedrock';
  return /^vertex-/.test(String(version)) || /@\d{8}$/.test(String(model)) ? 'vertex' : 'anthropic';
}
