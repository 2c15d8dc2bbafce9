import type { gate as english } from '../en/gate.ts';
import type { Translation } from '../template.ts';

export const gate: Translation<typeof english> = {};
