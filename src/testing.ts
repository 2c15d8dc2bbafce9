export { type CitationMatchers, type CitedOptions, type MatcherResult, toBeCited } from './gate/matcher.ts';
export type { Cite } from './gate/suite/shape.ts';
export type { Fault, FaultType } from './simulator/answering/faults.ts';
export type { Part, Reply, Script } from './simulator/answering/script.ts';
export type { ReceivedRequest, SimulatorOptions } from './simulator/options.ts';
export { type RunningSimulator, startSimulator } from './simulator/server.ts';
export type { Simulator } from './simulator/simulator.ts';
export { createSimulator } from './simulator/simulator.ts';
