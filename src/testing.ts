export * from './gate/matcher.ts';
export * from './simulator/index.ts';
