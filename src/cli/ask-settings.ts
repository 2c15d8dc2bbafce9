import { readParsed } from '../disk/read.ts';
import { assertExchange, type Exchange } from '../model/exchange.ts';
import { phrase } from '../model/messages/phrase.ts';
import type { Question } from '../request/build.ts';
import { toHistory, trimHistory } from '../request/history.ts';
import { parseJson } from '../text/json.ts';
import { misuse } from './command.ts';

export interface SettingFlags {
  model?: string;
  continue?: string;
  keep?: number;
  maxTokens?: number;
  param?: Record<string, string>;
  beta?: string[];
}

/** Parameters that a follow-up does not copy. Its history has the first three, and the rest belong to one call. */
const NOT_INHERITED = ['messages', 'system', 'tools', 'thread', 'tool_choice'];

/** A follow-up keeps the earlier model and parameters, unless a flag says otherwise. */
export async function settingsOf(
  flags: SettingFlags,
): Promise<Pick<Question, 'model' | 'params' | 'history'>> {
  const earlier = flags.continue ? await readParsed(flags.continue, parseExchange) : undefined;
  const params = Object.fromEntries([
    ...Object.entries(earlier?.request ?? {}).filter(([name]) => !NOT_INHERITED.includes(name)),
    ...Object.entries(flags.param ?? {}).map(([name, text]) => [name, parseValue(text)]),
    ...Object.entries({ max_tokens: flags.maxTokens, betas: flags.beta }).filter(([, value]) => value),
  ]);
  const whole = earlier && (await toHistory(earlier));
  return {
    model: flags.model ?? params.model,
    params,
    history: whole && flags.keep ? trimHistory(whole, { keep: flags.keep }) : whole,
  };
}

function parseExchange(text: string): Exchange {
  const value = parseJson(text);
  assertExchange(value);
  return value;
}

/** JSON, or else a bare word such as `auto`. */
function parseValue(text: string): unknown {
  if (!/^\s*(?:[{["]|(?:-?[\d.]+|true|false|null)\s*$)/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    throw misuse(phrase('cli.param-not-json', { text }), phrase('cli.param-not-json.next'));
  }
}
