import { isRecord } from '../../model/api.ts';
import { parseJson, tryJson } from '../../text/json.ts';

/** A response as it was saved: JSON, an SSE stream (kept as text), or one event a line. */
export function parseResponse(text: string): unknown {
  if (/^(?:event|data):/m.test(text) && !/^\s*[{[]/.test(text)) return text;
  try {
    const value = parseJson(text);
    // A stream that was cut off after its first line.
    return isEvent(value) ? [value] : value;
  } catch (error) {
    const lines = text.split('\n').filter((line) => line.trim());
    if (lines.length < 2 || !isRecord(tryJson(lines[0] ?? ''))) throw error;
    // A line that cannot be read stays in the list, so that the stream is reported as damaged.
    return lines.map((line) => tryJson(line) ?? null);
  }
}

const isEvent = (value: unknown): boolean =>
  isRecord(value) && (value.type === 'message_start' || 'messageStart' in value);
