import type { CitetrailError } from '../model/error.ts';
import type { Exchange } from '../model/exchange.ts';
import { errorOf, type SkipReason } from './calls/item.ts';
import { findInputs } from './files/folder.ts';
import { readItems } from './files/items.ts';
import { openItem } from './open-item.ts';

export interface ReadExchangesOptions {
  /** The encoding of files that have no BOM. The default is UTF-8. */
  encoding?: string;
  /** Takes each file, line or call that cannot be read, and reading goes on. Without it, the first is thrown. */
  onError?: (error: CitetrailError) => void;
  /** Takes each file that is not traffic, and each recorded call that is not a model call. */
  onSkip?: (name: string, reason: SkipReason) => void;
}

/** The exchanges in files and folders of any known format, in order and as a stream. `-` is stdin. */
export async function* readExchanges(
  paths: string | readonly string[],
  { encoding, onError, onSkip }: ReadExchangesOptions = {},
): AsyncGenerator<Exchange> {
  for await (const item of readItems(findInputs([paths].flat()), { encoding })) {
    for (const entry of await openItem(item)) {
      if ('exchange' in entry) yield entry.exchange;
      else if ('skipped' in entry) onSkip?.(entry.name, entry.skipped);
      else if (onError) onError(errorOf(entry));
      else throw errorOf(entry);
    }
  }
}
