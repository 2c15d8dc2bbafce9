// What the server tells the page. The server holds all the state, and every open tab draws it.
import type { Row } from '../model/field.ts';
import type { Language, Wording } from '../model/messages/phrase.ts';
import type { Report } from '../model/report.ts';
import type { LiveEvent } from '../render/live.ts';

export interface WorkbenchSettings {
  offline: boolean;
  model: string;
  /** The most that one upload can hold. */
  uploadBytes: number;
  /** From `--language`. */
  language?: Language;
}

export interface ListedDocument {
  id: string;
  name: Wording;
  bytes: number;
  /** What the user should know about it, such as pages that cannot be cited. */
  notes: Wording[];
}

/** A message that stays on the page until the user closes it. */
export interface Notice {
  id: string;
  tone: 'error' | 'warning';
  text: Wording;
}

/** Each part is sent once: a page asks for those that came after the last revision that it saw. */
type Parts<Part> = (Part & { revision: number })[];

interface Work {
  id: string;
  /** The question or the field names, as they were typed. */
  title: string;
  /** It is `waiting` while files that were given before it are being read. */
  state: 'waiting' | 'running' | 'done' | 'stopped' | 'failed';
  failure?: Wording;
  /** Files that had been refused when it ran. They are named, so that no one concludes that they hold no answer. */
  without?: string[];
}

export interface AnswerEntry extends Work {
  type: 'answer';
  /** The events so far. Once it is done, only the last, which holds the report. */
  parts: Parts<LiveEvent>;
}

export interface GridEntry extends Work {
  type: 'grid';
  /** How many rows there will be. */
  total: number;
  /** In the order in which they were finished. `place` is the document's place in the list. */
  parts: Parts<{ place: number; row: Row }>;
}

/** Where one conversation ends and the next begins. */
interface Divider {
  type: 'divider';
  id: string;
  reason: Wording;
}

export type WorkEntry = AnswerEntry | GridEntry;
export type ThreadEntry = WorkEntry | Divider;

export interface Snapshot {
  revision: number;
  /** When anything last changed, in milliseconds. The page and the server share one clock. */
  changedAt: number;
  documents: ListedDocument[];
  /** The names of the files that are being read, or waiting to be. */
  reading: string[];
  notices: Notice[];
  entries: ThreadEntry[];
  /** The next question will be sent with earlier turns. */
  followsUp: boolean;
}

export function reportOf(entry: ThreadEntry): Report | undefined {
  const last = entry.type === 'answer' ? entry.parts.at(-1) : undefined;
  return last?.type === 'done' ? last.report : undefined;
}

export const rowsOf = ({ parts }: GridEntry): Row[] =>
  parts.toSorted((a, b) => a.place - b.place).map(({ row }) => row);

export const isUnderWay = (entry: ThreadEntry): entry is WorkEntry & { state: 'waiting' | 'running' } =>
  entry.type !== 'divider' && (entry.state === 'waiting' || entry.state === 'running');

/** It has some text, a report or a row. */
export const hasContent = ({ parts }: WorkEntry): boolean =>
  parts.some((part) => 'row' in part || part.type === 'text' || part.type === 'done');
