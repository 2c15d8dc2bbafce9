export const DEFAULT_MODEL = 'claude-sonnet-5-6';

export type Platform = 'anthropic' | 'bedrock' | 'vertex';

/** 406 for `claude-opus-4-6`, 305 for `claude-3-5-haiku`. Undefined for an alias that names no version. */
export function generationOf(model: unknown): number | undefined {
  const [, major, minor = 0] =
    /claude-(?:[a-z]+-)?(\d{1,2})(?:[-.](\d{1,2}))?(?!\d)/.exec(String(model)) ?? [];
  return major ? Number(major) * 100 + Number(minor) : undefined;
}

/** Bedrock and Vertex have their own version strings and their own spelling of model names. */
export function platformOf({ model, anthropic_version: version }: Record<string, unknown>): Platform {
  if (/^bedrock-/.test(String(version)) || /(?:^|[./])anthropic\.claude|^arn:aws/.test(String(model)))
    return 'bedrock';
  return /^vertex-/.test(String(version)) || /@\d{8}$/.test(String(model)) ? 'vertex' : 'anthropic';
}
