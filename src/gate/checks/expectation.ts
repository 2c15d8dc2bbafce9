import type { CaseKind } from '../report.ts';
import type { Shelved } from '../suite/documents.ts';
import type { Expectation } from '../suite/shape.ts';

/** What a case, or a call of the matcher, asks of an answer. */
export interface Expected {
  kind: CaseKind;
  expect?: Expectation;
  sides?: readonly string[];
  shelf?: readonly Shelved[];
  /** Another run of the case has the pages or blocks that this one lacks, and they are checked there. */
  checksPlacesElsewhere?: boolean;
}
