export type { Fault } from './faults.ts';
export type { SimulatorOptions } from './options.ts';
export type { Reply } from './script.ts';
export { type RunningSimulator, startSimulator } from './server.ts';
export { createSimulator } from './simulator.ts';
