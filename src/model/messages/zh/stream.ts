import type { stream as english } from '../en/stream.ts';
import type { Translation } from '../template.ts';

export const stream: Translation<typeof english> = {};
