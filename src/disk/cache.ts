import { homedir } from 'node:os';
import { join } from 'node:path';

/** A path in the user's cache folder, whose content can be deleted at any time. */
export const inCache = (...names: string[]): string =>
  join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), ...names);
