import type { cli as english } from '../en/cli.ts';
import type { Translation } from '../template.ts';

export const cli: Translation<typeof english> = {};
