import { appendFileSync, existsSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { claimInput } from '../disk/overwrite.ts';
import { fileError, tooLarge } from '../disk/read.ts';
import { unwritable } from '../disk/write.ts';
import type { DecisionLine } from '../model/decision.ts';
import { CitetrailError } from '../model/error.ts';
import { defaultLimits } from '../model/limits.ts';
import { phrase } from '../model/messages/phrase.ts';
import { decodeText } from '../text/bytes.ts';
import { toJson, tryJson } from '../text/json.ts';
import { createLedger, type Ledger } from './ledger.ts';
import { parseLines } from './lines.ts';

/** Its methods are synchronous, so no other request can come between a look at the ledger and the append that relies on it. */
export interface DecisionFile {
  /** As the file is now, with what another process or a `git pull` has added. No file is an empty ledger. */
  ledger(): Ledger;
  /** The lines are on disk when this returns. */
  append(lines: readonly DecisionLine[]): void;
}

export async function readDecisions(path: string): Promise<Ledger> {
  return createLedger(readDecisionLines(path));
}

export function readDecisionLines(path: string): DecisionLine[] {
  return read(path).lines;
}

interface Contents {
  lines: DecisionLine[];
  /** The bytes that count. What follows them is a line that a kill or a full disk cut short. */
  length: number;
  endsLine: boolean;
  isUtf16: boolean;
}

export function openDecisions(path: string): DecisionFile {
  const look = (): { size: number; mtimeMs: number } =>
    statSync(path, { throwIfNoEntry: false }) ?? { size: 0, mtimeMs: 0 };
  let known: (Omit<Contents, 'lines'> & { ledger: Ledger } & ReturnType<typeof look>) | undefined;
  const current = (): NonNullable<typeof known> => {
    const { size, mtimeMs } = look();
    if (known?.size === size && known.mtimeMs === mtimeMs) return known;
    const { lines, ...ending } = read(path);
    known = { ...ending, ledger: createLedger(lines), size, mtimeMs };
    return known;
  };

  return {
    ledger: () => current().ledger,
    append(lines) {
      const before = current();
      const text = (before.endsLine ? '' : '\n') + lines.map((line) => `${toJson(line)}\n`).join('');
      if (before.isUtf16)
        throw new CitetrailError('unwritable-output', phrase('review.utf-16', { path }), {
          next: phrase('review.utf-16.next'),
        });
      try {
        if (!before.size) mergeByUnion(dirname(path));
        if (before.size > before.length) truncateSync(path, before.length);
        appendFileSync(path, text, { flush: true });
      } catch (error) {
        throw unwritable(path, error);
      }
      for (const line of lines) before.ledger.add(line);
      // If another process has appended too, the size will differ and the file is read again.
      const length = before.length + Buffer.byteLength(text);
      known = { ...before, length, size: length, mtimeMs: look().mtimeMs, endsLine: true };
    },
  };
}

const OPENING = '{"formatVersion":1,"id":"';

function read(path: string): Contents {
  claimInput(path);
  let whole: Buffer;
  let text: string;
  try {
    const size = existsSync(path) ? statSync(path).size : 0;
    if (size > defaultLimits.fileBytes) throw tooLarge(defaultLimits.fileBytes);
    const bytes = size ? readFileSync(path) : Buffer.alloc(0);
    const lastLine = bytes.lastIndexOf('\n') + 1;
    const tail = bytes.toString('utf8', lastLine);
    const isTorn =
      OPENING.startsWith(tail.slice(0, OPENING.length)) && !tail.includes('\r') && !tryJson(tail);
    whole = isTorn ? bytes.subarray(0, lastLine) : bytes;
    text = decodeText(whole);
  } catch (error) {
    throw fileError(path, error);
  }
  return {
    lines: parseLines(text, path),
    length: whole.length,
    endsLine: !text || text.endsWith('\n'),
    isUtf16: whole[0] === 0xff || whole[0] === 0xfe,
  };
}

const UNION = '*decisions.jsonl merge=union';

/** Two branches that both append would conflict. This has git keep the lines of both. */
function mergeByUnion(folder: string): void {
  const path = join(folder, '.gitattributes');
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  if (!text.includes(UNION)) appendFileSync(path, `${/[^\n]$/.test(text) ? '\n' : ''}${UNION}\n`);
}
