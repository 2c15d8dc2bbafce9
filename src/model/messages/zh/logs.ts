import type { logs as english } from '../en/logs.ts';
import type { Translation } from '../template.ts';

export const logs: Translation<typeof english> = {};
