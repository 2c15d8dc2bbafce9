import type { request as english } from '../en/request.ts';
import type { Translation } from '../template.ts';

export const request: Translation<typeof english> = {};
