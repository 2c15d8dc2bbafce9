import type { pdf as english } from '../en/pdf.ts';
import type { Translation } from '../template.ts';

export const pdf: Translation<typeof english> = {};
