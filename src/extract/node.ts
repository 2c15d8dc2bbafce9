export { type ExtractFilesOptions, extractFiles } from './files.ts';
