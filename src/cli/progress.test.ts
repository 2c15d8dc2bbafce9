import { expect, onTestFinished, test, vi } from 'vitest';
import { citetrail } from '../../test/cli.ts';
import { readerProgress } from './progress.ts';

test('each download is announced once, with its size', () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const onProgress = readerProgress();
  for (const model of ['org/small', 'org/large'])
    for (const done of [0, 1e6, 340e6]) onProgress({ stage: 'downloading', model, done, total: 340e6 });
  expect(write.mock.calls.map(([text]) => text).filter((text) => `${text}`.includes('org/'))).toEqual([
    expect.stringContaining('org/small (340 MB)'),
    expect.stringContaining('org/large (340 MB)'),
  ]);
});

test.each([
  ['models pull --reader off', 'The reader is off'],
  ['ask Rent? examples/lease.txt --reader smal', 'is not a reader'],
  ['models push', 'pull'],
])('%s is refused', async (line, reason) => {
  expect(await citetrail(line.split(' '))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(reason),
  });
});
