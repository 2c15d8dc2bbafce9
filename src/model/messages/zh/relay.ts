import type { relay as english } from '../en/relay.ts';
import type { Translation } from '../template.ts';

export const relay: Translation<typeof english> = {};
