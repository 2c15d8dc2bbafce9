import type { figures as english } from '../en/figures.ts';
import type { Translation } from '../template.ts';

export const figures: Translation<typeof english> = {};
