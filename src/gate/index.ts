import type { GateOptions } from './options.ts';
import type { GateReport } from './report.ts';

export type { Suite } from './suite/shape.ts';
export type { Target, TargetCase } from './suite/target.ts';
export type { GateOptions, GateReport };

/** Runs the suite in a file. A case that fails is in the report; only a suite that cannot be run throws. */
export async function runGate(path: string, options: GateOptions = {}): Promise<GateReport> {
  return (await import('./gate.ts')).gate(path, options);
}
