import type { render as english } from '../en/render.ts';
import type { Translation } from '../template.ts';

export const render: Translation<typeof english> = {};
