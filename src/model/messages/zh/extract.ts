import type { extract as english } from '../en/extract.ts';
import type { Translation } from '../template.ts';

export const extract: Translation<typeof english> = {};
