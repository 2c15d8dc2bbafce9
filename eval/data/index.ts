import { join } from 'node:path';
import { publicRows } from './public.ts';
import type { Split } from './sample.ts';
import {
  crossedClaims,
  figureClaims,
  heldOutAnswers,
  heldOutPairs,
  minimalPairs,
  plainClaims,
  storedAnswers,
  trainingAnswers,
  tuningAnswers,
} from './written.ts';

/** All the data of one split. `dir` holds the public sets, which are not in this repository. */
export function dataOf(split: Split, dir: string) {
  const isHeldOut = split === 'test';
  const answers = isHeldOut
    ? heldOutAnswers()
    : [
        ...tuningAnswers(),
        ...storedAnswers(join(dir, 'cases/answers.jsonl'), 'Answers', 'tune'),
        ...trainingAnswers(),
      ];
  const rows = [
    ...(isHeldOut
      ? heldOutPairs()
      : [...minimalPairs(), ...plainClaims(), ...crossedClaims(), ...figureClaims()]),
    ...publicRows(dir),
  ];
  return {
    answers: answers.filter((each) => each.split === split),
    rows: rows.filter((each) => each.split === split),
  };
}
