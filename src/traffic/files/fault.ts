import { inPlainWords } from '../../disk/read.ts';
import { type UnreadableItem, unreadable } from '../calls/item.ts';

/** For an error that may be the file system's. */
export function unreadableFile(name: string, error: unknown): UnreadableItem {
  return { ...unreadable(name, inPlainWords(error)), onDisk: 'syscall' in Object(error) };
}
