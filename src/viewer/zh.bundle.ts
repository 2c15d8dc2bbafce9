// The Chinese messages that a Report or a relay can hold. The build keeps only what this module picks.
import { zh as all } from '../model/messages/zh/index.ts';

const NEVER_IN_A_REPORT = /^(cli|gate|service|workbench|render)\.(?!needs-review$)/;
/** What these areas throw reaches the caller. An error of the others can become a finding. */
const THROWN = /^(request|review|extract)\./;

const isError = (key: string): boolean => key.endsWith('.next') || `${key}.next` in all;

export const zh: Record<string, string> = Object.fromEntries(
  Object.entries(all).filter(([key]) => !NEVER_IN_A_REPORT.test(key) && !(THROWN.test(key) && isError(key))),
);
