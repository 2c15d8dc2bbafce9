import type { Finding } from '../../model/finding.ts';
import type { LooseObject } from '../calls/loose.ts';

/** A logger's record, opened: the request and the response, each still in any client's form. */
export interface LoggedCall {
  request: LooseObject;
  response: unknown;
  findings?: Finding[];
}

export interface Log {
  format: string;
  recognises(record: LooseObject): boolean;
  /** Undefined if the record is not about a chat model's call. Throws if what a check needs was not logged. */
  read(record: LooseObject): LoggedCall | undefined;
}

export const failedCall = (type: unknown, message?: unknown): LooseObject => ({
  type: 'error',
  error: { type: type || 'error', message },
});
