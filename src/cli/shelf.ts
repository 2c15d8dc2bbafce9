import { basename, resolve } from 'node:path';
import { displayName, readBytes } from '../disk/read.ts';
import { phrase } from '../model/messages/phrase.ts';
import { ANY_LENGTH } from '../search/fit.ts';
import { createShelf, type Shelf } from '../workbench/session/shelf.ts';
import { documentsOrIndex, type SearchFlags } from './search.ts';

/** The workbench's documents at its start: the files themselves, or an index of them. */
export async function shelfOf(
  paths: readonly string[],
  flags: SearchFlags & { model?: string },
): Promise<Shelf> {
  const { encoding, ocr, search, model } = flags;
  const shelf = createShelf({ encoding, ocr, search, limits: ANY_LENGTH });
  if (!paths.length) return shelf;
  const add = async (file: string) => shelf.add(displayName(file), await readBytes(file));
  const { index } = await documentsOrIndex(paths, flags, { model }, () => add);
  if (index) {
    for (const { id } of shelf.list()) shelf.remove(id);
    shelf.addIndex(
      paths.length > 1 ? phrase('workbench.paths', { count: paths.length }) : basename(resolve(...paths)),
      index,
    );
  }
  return shelf;
}
