import type { review as english } from '../en/review.ts';
import type { Translation } from '../template.ts';

export const review: Translation<typeof english> = {};
