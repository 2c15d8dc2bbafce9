export type { Extraction, Field, FieldStatus } from '../model/field.ts';
export { type ExtractOptions, extract, fieldsPrompt, parseFields } from './extract.ts';
