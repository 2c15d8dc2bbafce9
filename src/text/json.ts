import { CitetrailError, messageOf } from '../model/error.ts';
import { defaultLimits } from '../model/limits.ts';
import { phrase } from '../model/messages/phrase.ts';

export function parseJson(text: string, nesting = defaultLimits.nesting): unknown {
  if (isDeeperThan(nesting, text)) {
    throw new CitetrailError('too-deep', phrase('sources.too-deep', { limit: nesting }), {
      next: phrase('sources.too-deep.next'),
    });
  }
  try {
    return JSON.parse(text);
  } catch (cause) {
    // The engine quotes the text around the fault, and that may be a header with a key in it.
    const reason = messageOf(cause).replace(/, (?:\.\.\.)?".*$/s, '');
    const problem = text.trim() ? phrase('sources.not-json', { reason }) : phrase('sources.empty-file');
    throw new CitetrailError('invalid-json', problem, { next: phrase('sources.not-json.next') });
  }
}

/** The value, or undefined if the text is not JSON. */
export function tryJson(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** Runs before parsing, so that a refusal costs no memory. Strings, the bulk of the text, are jumped over. */
function isDeeperThan(limit: number, text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 0x22) at = closingQuote(text, at);
    else if (code === 0x7d || code === 0x5d) depth--;
    else if ((code === 0x7b || code === 0x5b) && ++depth > limit) return true;
  }
  return false;
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let slashes = 0;
    while (text.charCodeAt(at - 1 - slashes) === 0x5c) slashes++;
    if (slashes % 2 === 0) return at;
  }
  return text.length;
}

/** JSON.stringify leaves C1 and bidirectional controls raw, and a terminal would act on them. */
export function toJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(
    /[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
