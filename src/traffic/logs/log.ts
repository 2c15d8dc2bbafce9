import type { Finding } from '../../model/finding.ts';
import type { Fields } from '../calls/loose.ts';

/** A logger's record, opened: the request and the response, each still in any client's form. */
export interface LoggedCall {
  request: Fields;
  response: unknown;
  findings?: Finding[];
}

export interface Log {
  format: string;
  recognises(record: Fields): boolean;
  /** Undefined if the record is not about a chat model's call. Throws if what a check needs was not logged. */
  read(record: Fields): LoggedCall | undefined;
}

export const failedCall = (type: unknown, message: unknown): Fields => ({
  type: 'error',
  error: { type: type || 'error', message },
});
