import type { verify as english } from '../en/verify.ts';
import type { Translation } from '../template.ts';

export const verify: Translation<typeof english> = {};
