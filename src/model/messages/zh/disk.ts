import type { disk as english } from '../en/disk.ts';
import type { Translation } from '../template.ts';

export const disk: Translation<typeof english> = {};
