import type { ApiRequest } from '../model/api.ts';
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import { argumentsOf, type CallOptions, type Client } from './client.ts';
import { callApi } from './errors.ts';

/** The endpoint refuses the parameters that only shape an answer, such as `max_tokens`. */
const COUNTED = ['model', 'messages', 'system', 'tools', 'tool_choice', 'thinking', 'output_config', 'betas'];

/** The input tokens of a request, as the API counts them. It takes no `url` or `file` source. */
export async function countTokens(
  client: Client,
  request: ApiRequest,
  { signal }: CallOptions = {},
): Promise<number> {
  const count = client.messages.countTokens?.bind(client.messages);
  if (!count) {
    throw new CitetrailError('invalid-option', phrase('claude.cannot-count'), {
      next: phrase('claude.cannot-count.next'),
    });
  }
  const body = Object.fromEntries(Object.entries(request).filter(([name]) => COUNTED.includes(name)));
  return (await callApi(() => count(...argumentsOf(body, signal)), signal, client)).input_tokens;
}
