import type { workbench as english } from '../en/workbench.ts';
import type { Translation } from '../template.ts';

export const workbench: Translation<typeof english> = {};
