import { isRecord } from '../model/api.ts';
import { CitetrailError } from '../model/error.ts';
import { type Phrase, phrase } from '../model/messages/phrase.ts';
import type { Shard } from './shard.ts';

/** The `shard` member of each Report that a shard writes. A shard with no Report writes it alone. */
export interface ShardMark extends Shard {
  /** A hash of the paths, the same for all shards of one run. */
  run: string;
  /** Only in the last: how many Reports the shard wrote. */
  reports?: number;
}

/** Adds the mark to a Report that is already JSON. */
export function withMark(json: string, mark: ShardMark): string {
  return `${json.slice(0, -1)},"shard":${JSON.stringify(mark)}}`;
}

export function markIn({ shard }: Record<string, unknown>): ShardMark | undefined {
  const isMark = isRecord(shard) && Number.isInteger(shard.index) && Number.isInteger(shard.count);
  return isMark ? (shard as unknown as ShardMark) : undefined;
}

/** Keeps count of the shards whose reports have been read. */
export interface Roll {
  add(mark: ShardMark): void;
  /** Throws unless each run has every one of its shards, whole and once. */
  assertWhole(): void;
}

interface Seen {
  reports: number;
  /** The count of Reports that each shard's last Report gave. */
  totals: number[];
}

/** A message names no more shards than this. */
const NAMED = 10;

export function createShardRegister(): Roll {
  const runs = new Map<string, { count: number; shards: Map<number, Seen> }>();
  return {
    add({ index, count, run, reports }) {
      const known = runs.get(`${run}/${count}`) ?? { count, shards: new Map<number, Seen>() };
      const seen = known.shards.get(index) ?? { reports: 0, totals: [] };
      runs.set(`${run}/${count}`, known);
      known.shards.set(index, seen);
      if (reports !== 0) seen.reports++;
      if (reports !== undefined) seen.totals.push(reports);
    },
    assertWhole() {
      const faults: Phrase[] = [];
      for (const { count, shards } of runs.values()) {
        for (let index = 1; index <= count && faults.length < NAMED; index++) {
          const fault = faultOf(shards.get(index));
          if (fault) faults.push(phrase(`logs.shard-${fault}`, { index, count }));
        }
      }
      if (!faults.length) return;
      if (runs.size > 1) faults.push(phrase('logs.shards-mixed', { runs: runs.size }));
      throw new CitetrailError('shards-incomplete', phrase('common.sentences', { all: faults }), {
        next: phrase('logs.shards.next'),
      });
    },
  };
}

function faultOf(seen: Seen | undefined): 'missing' | 'twice' | 'cut-short' | undefined {
  if (!seen) return 'missing';
  const [total = Infinity, again] = seen.totals;
  if (again !== undefined || seen.reports > total) return 'twice';
  return seen.reports < total ? 'cut-short' : undefined;
}
