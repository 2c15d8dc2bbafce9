import type { model as english } from '../en/model.ts';
import type { Translation } from '../template.ts';

export const model: Translation<typeof english> = {};
