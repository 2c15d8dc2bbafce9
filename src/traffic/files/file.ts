import { displayName, joinChunks, tooLarge } from '../../disk/read.ts';
import { defaultLimits } from '../../model/limits.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { parseJson } from '../../text/json.ts';
import { decodeUtf8 } from '../../text/utf8.ts';
import {
  type Parsed,
  refusal,
  type TrafficItem,
  type Unparsed,
  type UnreadableItem,
  unreadable,
} from '../calls/item.ts';
import { type Chunks, peek } from './chunks.ts';
import { unreadableFile } from './fault.ts';
import { framingOf, isEnoughToTell, startsWithWholeLine } from './framing.ts';
import { type JsonSlice, lineSplitter, type Splitter, valueSplitter } from './split.ts';

/** What to make of a file, given its start. A `stray` file is read, but it is no fault if it holds no traffic. */
export type Triage = (head: string, isYaml: boolean) => 'read' | 'stray' | 'skip';

/** Cuts a file into its JSON values or YAML documents. A value that is the whole file comes parsed. */
export async function* fileItems(
  path: string,
  chunks: Chunks,
  triage?: Triage,
  live = false,
): AsyncGenerator<TrafficItem> {
  const name = displayName(path);
  try {
    const { head, all, close } = await peek(
      chunks,
      (head) => isEnoughToTell(head) || (live && startsWithWholeLine(head)),
    );
    const start = head.toString('latin1');
    const framing = live && startsWithWholeLine(head) ? 'lines' : framingOf(start);
    const choice = triage?.(start, framing === 'yaml') ?? 'read';
    const stray = choice === 'stray';
    if (choice === 'skip' || !framing) {
      await close();
      yield choice === 'skip' ? { name, skipped: 'not-traffic' } : unreadable(name, unknownFormat(start));
    } else if (framing === 'yaml') {
      const text = await joinChunks(all);
      yield* (await import('./yaml.ts')).yamlItems(name, text, stray);
    } else {
      const toItem = ({ bytes }: JsonSlice, name: string): Unparsed | UnreadableItem =>
        bytes ? { name, bytes, stray } : unreadable(name, tooLarge(defaultLimits.fileBytes));
      const sign = framing === 'lines' ? ':' : '#';
      const splitter = framing === 'lines' ? lineSplitter() : valueSplitter();
      for await (const { piece, alone } of piecesOf(all, splitter, live && framing === 'lines')) {
        if (alone && framing !== 'list') yield parsed(toItem(piece, name));
        else yield toItem(piece, `${name}${sign}${piece.number}`);
      }
    }
  } catch (error) {
    yield unreadableFile(name, error);
  }
}

export function parsed<T extends TrafficItem>(item: T): Exclude<T, Unparsed> | Parsed | UnreadableItem {
  if (!('bytes' in item)) return item as Exclude<T, Unparsed>;
  try {
    const { name, stray, bytes } = item;
    return { name, stray, size: bytes.length, value: parseJson(decodeUtf8(bytes)) };
  } catch (error) {
    return unreadable(item.name, error);
  }
}

/** Unless `several` are expected, the first piece is held back until it is known whether it is the only one. */
async function* piecesOf(
  chunks: Chunks,
  splitter: Splitter,
  several: boolean,
): AsyncGenerator<{ piece: JsonSlice; alone?: boolean }> {
  let held: JsonSlice[] = [];
  try {
    for await (const chunk of chunks) {
      held = held.concat(splitter.feed(chunk));
      several ||= held.length > 1;
      if (several) for (const piece of held.splice(0)) yield { piece };
    }
  } catch (error) {
    for (const piece of held) yield { piece };
    throw error;
  }
  held.push(...splitter.end());
  for (const piece of held) yield { piece, alone: !several && held.length === 1 };
}

function unknownFormat(head: string): Error {
  if (!head.trim()) return refusal(phrase('traffic.empty-file'), phrase('traffic.saved-whole'));
  if (/^(?:event|data):/m.test(head))
    return refusal(phrase('traffic.only-stream'), phrase('traffic.only-stream.next'));
  if (/^[ -~\s]\0[ -~\s]\0|^\0[ -~\s]\0[ -~\s]/.test(head))
    return refusal(phrase('traffic.utf-16'), phrase('traffic.utf-16.next'));
  return refusal(phrase('traffic.unknown-format'), phrase('traffic.unknown-format.next'));
}
