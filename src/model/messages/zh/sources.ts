import type { sources as english } from '../en/sources.ts';
import type { Translation } from '../template.ts';

export const sources: Translation<typeof english> = {};
