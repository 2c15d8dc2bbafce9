import type { traffic as english } from '../en/traffic.ts';
import type { Translation } from '../template.ts';

export const traffic: Translation<typeof english> = {};
