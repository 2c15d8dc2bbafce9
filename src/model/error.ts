/** The one error that citetrail throws: for misuse, or for input that cannot be read. */
export class CitetrailError extends Error {
  override name = 'CitetrailError';
  /** Stable and kebab-case, such as `invalid-exchange`. */
  readonly code: string;
  /** What the user can do about it. */
  readonly next: string;

  constructor(code: string, message: string, options: { next: string; cause?: unknown }) {
    super(message, { cause: options.cause });
    this.code = code;
    this.next = options.next;
  }

  /** The command and a gate's target each load their own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'CitetrailError';
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The same error, with the file or line that it is about in front. */
export function located(name: string, error: unknown): CitetrailError {
  const known = error instanceof CitetrailError;
  return new CitetrailError(known ? error.code : 'unreadable-input', `${name}: ${messageOf(error)}`, {
    next: known ? error.next : 'Check the path and the file.',
    cause: error,
  });
}
