export { type CitationMatchers, type CitedOptions, toBeCited } from './gate/matcher.ts';
export type { Fault } from './simulator/answering/faults.ts';
export type { Reply } from './simulator/answering/script.ts';
export type { SimulatorOptions } from './simulator/options.ts';
export { type RunningSimulator, startSimulator } from './simulator/server.ts';
export { createSimulator } from './simulator/simulator.ts';
