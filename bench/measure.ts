import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** One comparison. Times are in milliseconds, and both are taken in this run. */
export interface Row {
  work: string;
  against: string;
  ours: number;
  theirs: number;
  /** At least this many times as fast, or at most this many times the time. */
  target?: { faster: number } | { atMost: number };
  /** Peak resident memory, and its ceiling. */
  megabytes?: { used: number; atMost: number };
}

export const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));

/** The median time of each task. They take turns, so that a busy moment hits them alike. */
export async function race(tasks: (() => unknown)[], rounds = 7): Promise<number[]> {
  const times: number[][] = tasks.map(() => []);
  for (let round = -1; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      const start = performance.now();
      await task();
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[each.length >> 1]);
}

/** Runs Node and checks its exit code, so that a fast failure is never timed as a success. */
export function node(args: string[], { code = 0, cwd = undefined as string | undefined } = {}): string {
  const run = spawnSync(process.execPath, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (run.status !== code) throw new Error(`node ${args.join(' ')} exited with ${run.status}\n${run.stderr}`);
  return run.stderr;
}

/** The peak resident memory of one run of Node, in megabytes. */
export function peakMemory(args: string[], options?: Parameters<typeof node>[1]): number {
  const probe = 'process.on("exit",()=>process.stderr.write("\\npeak="+process.resourceUsage().maxRSS))';
  const stderr = node(['--import', `data:text/javascript,${probe}`, ...args], options);
  return Number(stderr.slice(stderr.lastIndexOf('peak=') + 5)) / 1024;
}
