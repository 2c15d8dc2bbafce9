import type { service as english } from '../en/service.ts';
import type { Translation } from '../template.ts';

export const service: Translation<typeof english> = {};
