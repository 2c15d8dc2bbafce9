import type { support as english } from '../en/support.ts';
import type { Translation } from '../template.ts';

export const support: Translation<typeof english> = {};
