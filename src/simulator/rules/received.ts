import type { ApiRequest } from '../../model/api.ts';
import type { Limits } from '../../model/limits.ts';
import type { Wire } from '../options.ts';
import type { ModelFacts } from './models.ts';

export type RequestBody = ApiRequest & Record<string, unknown>;

/** A call, as each rule gets it. A rule throws the Refusal that the API would answer with. */
export interface Received extends Wire {
  request: RequestBody;
  model: ModelFacts;
  limits: Limits;
  /** It came to `count_tokens`. */
  counting: boolean;
  /** It came under API version 2026-10-21 or later. */
  current: boolean;
}
