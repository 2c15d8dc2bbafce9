import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { folder } from '../../../test/cli.ts';
import { simulate } from '../../../test/simulator.ts';
import { keyOf } from '../../review/subject.ts';
import { extractFiles } from '../run/files.ts';
import { checkCorrection, openRun, valuesOf } from './index.ts';

const ROWS = ['| Bolt | 2 |', '| Nut | 2 |'];
const TEXT = `The rent is $900. Start: 03/04/2026\nGuests: Ann\n\n| Item | Count |\n|---|---|\n${ROWS.join('\n')}`;
const fields = z.object({
  rent: z.number(),
  start: z.iso.date(),
  guests: z.array(z.string()),
  lines: z.array(z.object({ item: z.string(), count: z.int() })),
});
const LINES = [
  { text: 'lines: item=Bolt | count=2\n', quote: ROWS.join('\n') },
  { text: 'lines: item=Nut | count=2\n', quote: ROWS.join('\n') },
];

async function saved(lines = LINES, more = {}) {
  const cwd = folder({ 'a.txt': TEXT });
  const script = () => [{ text: 'rent: $9\n', quote: 'The rent is $900.' }, 'guests: not stated\n', ...lines];
  const { client } = await simulate({ script });
  const options = { client, fields, retry: false, dates: 'day-first', save: join(cwd, 'run'), ...more };
  for await (const _ of extractFiles([join(cwd, 'a.txt')], options));
  return openRun(options.save);
}

test.each([
  ['rent', '900', undefined, 'found', 900],
  ['rent', '900', '$900', 'found', 900],
  ['rent', '950', undefined, 'unsupported', 950],
  ['rent', '950', 'The rent is $950.', 'unsupported', 950],
  ['rent', 'plenty', undefined, 'invalid', undefined],
  ['rent', 'Not stated', undefined, 'not-stated', null],
  ['start', '03/04/2026', 'Start: 03/04/2026', 'found', '2026-04-03'],
  ['start', '3 April 2026', undefined, 'uncited', '2026-04-03'],
  ['guests', 'Ann', 'Guests: Ann', 'found', ['Ann']],
  ['lines[1].count', '2', ROWS[1], 'found', 2],
  ['lines[1].count', '3', ROWS[1], 'unsupported', 3],
])('%s corrected to %j with the quote %j is %s', async (path, typed, text, status, value) => {
  const passage = text && { text, title: '', place: '', source: 0 };
  const correction = await checkCorrection(await saved(), 0, { path, value: typed, passage });
  expect([correction.status, correction.value]).toEqual([status, value]);
});

test.each([
  ['2026-04-03', 'found'],
  ['4 March 2026', 'found'],
  ['03/04/2026', 'invalid'],
  ['2026-04-05', 'unsupported'],
])('a person settles a date that has two readings as %s: %s', async (value, status) => {
  const passage = { text: 'Start: 03/04/2026', title: '', place: '', source: 0 };
  const run = await saved(LINES, { dates: undefined });
  expect((await checkCorrection(run, 0, { path: 'start', value, passage })).status).toBe(status);
});

test('equal cells of two records are different subjects, and stay so when the list is reordered', async () => {
  const keys = async (lines) =>
    valuesOf((await saved(lines)).rows[0])
      .filter(({ item }) => item.path.endsWith('count'))
      .map(({ subject }) => keyOf({ ...subject, scope: '' }));
  const [first, reordered] = [await keys(LINES), await keys(LINES.toReversed())];
  expect(new Set(first).size).toBe(2);
  expect(reordered).toEqual(first.toReversed());
});
