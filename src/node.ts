export * from './documents/index.ts';
export * from './extract/node.ts';
export * from './gate/index.ts';
export * from './traffic/index.ts';
