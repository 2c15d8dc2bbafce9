import { hasReferences, readText, type SharedParts } from '../../disk/shared-parts.ts';
import { CitetrailError } from '../../model/error.ts';
import { assertExchange, type Exchange, FORMAT_VERSION } from '../../model/exchange.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { withoutSecrets } from '../../request/secrets.ts';
import { readResponse } from '../../stream/assemble.ts';
import { parseJson } from '../../text/json.ts';
import { readAnswer } from '../../verify/answer.ts';

/** An Exchange, with a note of how it was recorded. */
export interface Recording extends Exchange {
  recording?: RecordingNote;
}

interface RecordingNote {
  case?: string;
  recordedAt?: string;
  /** It was made with --offline. */
  offline?: boolean;
  /** What a target was given. The request is then the target's own, and cannot be built again. */
  given?: object;
}

export function readRecording(path: string, parts: SharedParts): Recording {
  const text = readText(path);
  const value = parseJson(text);
  const { formatVersion } = Object(value);
  if (formatVersion > FORMAT_VERSION) {
    const message = phrase('gate.recording-version', { path, version: formatVersion });
    throw new CitetrailError('newer-format', message, { next: phrase('gate.upgrade') });
  }
  assertExchange(value);
  if (hasReferences(text)) parts.restore([value.request, value.sources]);
  return value;
}

/** The Exchange as it is stored: with no secrets, and with each large document in a file of its own. */
export function toRecording(
  exchange: Exchange,
  { given, ...note }: RecordingNote,
  parts: SharedParts,
): object {
  const { text, citations } = readAnswer(readResponse(exchange.response).message);
  return {
    formatVersion: FORMAT_VERSION,
    // A stream is stored as one long line, so the answer and its quotes are repeated here for whoever reads a diff.
    recording: { ...note, answer: text, quotes: citations.map(({ raw }) => raw.cited_text), given },
    origin: note.offline || exchange.origin?.offline ? { offline: true } : undefined,
    request: parts.store(withoutSecrets(exchange.request)),
    response: exchange.response,
    sources: parts.store(exchange.sources),
    findings: exchange.findings,
    rulings: exchange.rulings,
    attempts: exchange.attempts,
    usage: exchange.usage,
  };
}
