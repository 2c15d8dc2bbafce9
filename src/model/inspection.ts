import type { Finding } from './finding.ts';
import type { Unit } from './report.ts';

/** What would be sent for one file. */
export interface Inspection {
  formatVersion: 1;
  /** False when any finding is an error. */
  ok: boolean;
  name: string;
  /** The file's format, and its size. */
  kind: string;
  bytes: number;
  /** What citations of it count, and its size in the request. */
  unit: Unit;
  sentBytes: number;
  characters: number;
  blocks?: number;
  pages?: number;
  uncitablePages?: number[];
  blankPages?: number[];
  /** Pages whose text layer was compared with their image. */
  comparedPages?: number[];
  /** Only on request: the input tokens, and the model that they were counted for. */
  tokens?: number;
  tokensFor?: string;
  /** The citable text, by the places that footnotes name: all of it on request, or else its start. */
  content: { place: string; text: string }[];
  /** How many places there are in all. */
  places: number;
  findings: Finding[];
}
