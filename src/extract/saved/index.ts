export { checkCorrection } from './correction.ts';
export { rowWithDecisions } from './decided.ts';
export { isSavedRun, type SavedRow } from './format.ts';
export { openRun, type SavedRun } from './open.ts';
export { valuesOf } from './subjects.ts';
