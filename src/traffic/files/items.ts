import type { TrafficItem } from '../calls/item.ts';
import { joinBatches } from '../containers/batch.ts';
import { unpack } from '../containers/unpack.ts';
import { type TrafficReadOptions, textChunks } from './chunks.ts';
import { withCopies } from './copies.ts';
import { fileItems, parsed, type Triage } from './file.ts';
import { type Input, type InputFile, isDataFile, isPairName } from './folder.ts';
import { looksLikeResults, looksLikeTraffic, mayBeBatchPart } from './framing.ts';
import { pairItems } from './pair.ts';
import { withStoredParts } from './recording.ts';

/** Everything in the inputs, in order, read as a stream. What cannot be read becomes an item too, so this never throws. */
export function readItems(
  inputs: readonly Input[],
  options: TrafficReadOptions = {},
): AsyncGenerator<TrafficItem> {
  return joinBatches(itemsOf(inputs, options), (item) =>
    'bytes' in item && mayBeBatchPart(item.bytes) ? parsed(item) : item,
  );
}

async function* itemsOf(inputs: readonly Input[], options: TrafficReadOptions): AsyncGenerator<TrafficItem> {
  for (const input of inputs) {
    if ('problem' in input) {
      yield input;
      continue;
    }
    const isPair = 'request' in input;
    const path = isPair ? input.request : input.path;
    const items = isPair
      ? pairItems(input, options)
      : fileItems(path, textChunks(path, options), triageOf(input), options.live);
    for await (const item of items) {
      if ('value' in item) {
        const restored = await withStoredParts(item, path);
        const whole = 'value' in restored ? await withCopies(restored, path, options.encoding) : restored;
        yield* 'value' in whole ? await unpack(whole) : [whole];
      } else if (isPair || !isForeignText(input, item)) yield item;
    }
  }
}

/** Folders also hold notes, sources and results. A data file is always parsed, in case it is broken traffic. */
function triageOf({ path, inFolder }: InputFile): Triage | undefined {
  if (!inFolder) return undefined;
  return (head, isYaml) => {
    if (isPairName(path)) return 'read';
    if (looksLikeResults(head)) return 'skip';
    if (isYaml) return /\.md$/i.test(path) ? 'skip' : 'stray';
    const mayBeLog = isDataFile(path) || /\.log\b/i.test(path) || /^[\s[]*\{/.test(head);
    if (mayBeLog && looksLikeTraffic(head)) return 'read';
    return isDataFile(path) ? 'stray' : 'skip';
  };
}

/**
 * Is this a folder's binary file that failed to decode? With --encoding, a PDF or image fails before it can be
 * recognised.
 */
function isForeignText({ path, inFolder }: InputFile, item: TrafficItem): boolean {
  return (
    inFolder &&
    'problem' in item &&
    item.problem.code === 'invalid-encoding' &&
    item.name === path &&
    !isDataFile(path)
  );
}
