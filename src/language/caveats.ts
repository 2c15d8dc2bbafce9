import { has } from './grammar.ts';

/** Does an answer tell its reader that the sources disagree? */
export const saysSourcesConflict = (answer: string): boolean => has('sourcesDiffer', answer);

/** Does an answer tell its reader that a source is out of date? */
export const saysOutOfDate = (answer: string): boolean => has('outOfDate', answer);
