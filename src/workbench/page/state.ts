import type { Wording } from '../../model/messages/phrase.ts';
import { sayIn } from '../../model/messages/translate.ts';
import { isUnderWay, type Snapshot, type WorkbenchSettings, type WorkEntry } from '../protocol.ts';
import { caller, chosenLanguage, readSettings, recall } from './browser.ts';
import { type PageWords, pageWords } from './words.ts';

export const settings = readSettings<WorkbenchSettings>();

export type ComposerMode = WorkEntry['type'];

/** All that the page is drawn from. */
export const state = {
  /** As the server last gave it. Only the server changes it. */
  session: {
    revision: 0,
    changedAt: 0,
    documents: [],
    reading: [],
    notices: [],
    entries: [],
    followsUp: false,
  } as Snapshot,
  /** `restarted`: another workbench has taken the port, under a new address. */
  server: 'up' as 'up' | 'down' | 'restarted',
  language: chosenLanguage(),
  mode: (recall('mode') === 'grid' ? 'grid' : 'answer') as ComposerMode,
  /** A question is on its way to the server, perhaps behind some files. */
  isSending: false,
  /** What went wrong in this tab, and so is not among the server's notices. */
  errors: [] as string[],
  /** Why the last question was not taken. It goes when the next one is. */
  refusal: '',
  showsOffline: settings.offline,
};

export const words = (): PageWords => pageWords[state.language];

export const say = (wording: Wording): string => sayIn(state.language)(wording);

export const call = caller(() => words().server.down);

export const runningEntry = (): WorkEntry | undefined =>
  state.server === 'up' ? state.session.entries.find(isUnderWay) : undefined;

export const canSend = (): boolean => state.server === 'up' && !state.isSending && !runningEntry();

export const part = <T extends HTMLElement>(selector: string): T => document.querySelector(selector) as T;
