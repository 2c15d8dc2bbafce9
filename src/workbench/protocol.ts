// What the server tells the page.
import type { Outcome, Report } from '../model/report.ts';
import type { FindingsSection, TableSection } from '../render/page/sections.ts';

export interface ListedDocument {
  id: string;
  name: string;
  bytes: number;
  /** What the reader should know about it, such as pages that cannot be cited. */
  notes: string[];
}

/** One thing that was done: a question, an opened exchange, or an extraction with its grid. */
export interface Entry {
  id: string;
  reports: Report[];
  grid?: TableSection;
  /** Of an extraction, which can fail in ways that none of its reports shows. */
  outcome?: Outcome;
  findings?: FindingsSection;
}

export interface Settings {
  offline: boolean;
  model: string;
  uploadBytes: number;
}

export interface Snapshot {
  documents: ListedDocument[];
  entries: Entry[];
}
