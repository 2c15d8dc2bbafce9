import type { claude as english } from '../en/claude.ts';
import type { Translation } from '../template.ts';

export const claude: Translation<typeof english> = {};
