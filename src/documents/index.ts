export { convertDocument } from './convert.ts';
export { loadDocument } from './load.ts';
export type { LoadOptions } from './options.ts';
