import { oncePer } from '../../language/recent.ts';
import { passageOf } from '../../support/premise.ts';

/** A quote with its header or lead-in. It is cached, since finding a row's header is slow and every cell needs it. */
export const wholePassage = oncePer(passageOf);
