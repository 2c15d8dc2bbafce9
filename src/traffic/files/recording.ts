import { dirname } from 'node:path';
import { fileError } from '../../disk/read.ts';
import { type Parsed, type UnreadableItem, unreadable } from '../calls/item.ts';
import { fieldsOf } from '../calls/loose.ts';

/** The gate stores each large document of its recordings once, in a folder beside them. This puts them back. */
export async function withStoredParts(item: Parsed, path: string): Promise<Parsed | UnreadableItem> {
  const { recording, request, sources } = fieldsOf(item.value);
  if (!recording) return item;
  try {
    (await import('../../disk/shared-parts.ts')).sharedParts(dirname(path)).restore([request, sources]);
    return item;
  } catch (error) {
    return unreadable(item.name, Object(error).path ? fileError(Object(error).path, error) : error);
  }
}
