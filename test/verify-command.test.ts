import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { citetrail, folder } from './cli.ts';
import { eventsOf, exchange, LEASE, quoting, rulesOf, says, sse, textDoc } from './exchanges.ts';
import { faulty, jsonl, plain, sound, utf16 } from './traffic.ts';

const verify = (files, args, input?) =>
  citetrail(['verify', ...args.split(' ')], { cwd: folder(files), input });

describe('one exchange', () => {
  test('text is the full report, and JSON is one Report', async () => {
    expect(await verify({ a: sound }, 'a')).toMatchObject({
      code: 0,
      stderr: '',
      stdout: expect.stringMatching(/Answer.*Sources.*OK/s),
    });
    const { code, stdout } = await verify({ a: [faulty] }, 'a -f json');
    expect([code, JSON.parse(stdout).citations[0].position]).toEqual([1, 'moved']);
  });

  test('from stdin, in UTF-16', async () => {
    const { code, stdout } = await verify({}, '- -f json', utf16(JSON.stringify(sound, null, 4)));
    expect([code, JSON.parse(stdout).origin.name]).toEqual([0, 'stdin']);
  });

  test('--request with --response, traced', async () => {
    const { code, stderr } = await verify(
      { a: sound.request },
      '--request a --response - --trace',
      sse(eventsOf(sound.response)),
    );
    expect(code).toBe(0);
    expect(stderr).toMatch(/citations_delta +block=0 text=0 citations=1\n.*text=12/s);
  });

  test('--request with --response for a batch', async () => {
    const result = { type: 'succeeded', message: sound.response };
    const files = {
      a: JSON.stringify(
        { requests: ['x', 'y'].map((custom_id) => ({ params: sound.request, custom_id })) },
        null,
        8,
      ),
      b: jsonl(['y', 'x'].map((custom_id) => ({ custom_id, result }))),
    };
    const { code, stdout } = await verify(files, '--request a --response b -f json');
    expect([code, JSON.parse(stdout).map(({ origin }) => origin.name)]).toEqual([0, ['b:1 (y)', 'b:2 (x)']]);
  });

  test.each([
    ['markdown', '[^1]'],
    ['html', '<!doctype html>'],
  ])('as %s', async (format, mark) => {
    expect(await verify({ a: sound }, `a -f ${format}`)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(mark),
    });
  });

  test('--now sets the clock for validUntil', async () => {
    const dated = exchange(
      [textDoc(LEASE, { context: '{"validUntil":"2020-06-30"}' })],
      sound.response.content,
    );
    const runs = ['2020-06-30', '2020-07-01'].map((now) => verify({ a: dated }, `a --strict --now ${now}`));
    expect((await Promise.all(runs)).map(({ code }) => code)).toEqual([0, 1]);
  });

  test('--rule changes the exit code', async () => {
    expect((await verify({ a: faulty }, 'a --rule quote-moved=warning')).code).toBe(0);
    expect((await verify({ a: faulty }, 'a --rule quote-moved=warning --strict')).code).toBe(1);
  });
});

describe('--source', () => {
  const uploaded = (text, quote) =>
    exchange([textDoc('', { source: { type: 'file', file_id: 'f' } })], [says(quote, quoting(text, quote))]);
  const positionOf = async (files, args) =>
    JSON.parse((await verify(files, `a -f json ${args}`)).stdout).citations[0].position;

  test('stands in for a file, or for an older version', async () => {
    expect(await positionOf({ a: uploaded(LEASE, 'Rent is 900. '), s: LEASE }, '--source 0=s')).toBe('exact');
    expect(await positionOf({ a: sound, s: `Preamble. ${LEASE}` }, '--source 0=s')).toBe('moved');
  });

  test('--encoding is the source’s, and the JSON stays UTF-8', async () => {
    const files = {
      a: uploaded('Café rent is 900.', 'Café rent is 900.'),
      s: Buffer.from('Café rent is 900.', 'latin1'),
    };
    expect(await positionOf(files, '--source 0=s --encoding windows-1252')).toBe('exact');
  });

  test('an HTML file is converted first', async () => {
    const files = {
      a: uploaded('R&D costs 900.', 'R&D costs 900.'),
      's.html': '<p>R&amp;D costs <b>900</b>.</p>',
    };
    const { stdout } = await verify(files, 'a -f json --source 0=s.html');
    expect(JSON.parse(stdout).citations[0].passage.text).toContain('R&D costs 900.');
  });

  test('leaves calls without documents alone', async () => {
    expect(await positionOf({ a: jsonl([plain, sound]), s: LEASE }, '--source 0=s')).toBe('exact');
  });
});

describe('many exchanges', () => {
  const log = jsonl([sound, '{"request":', plain, faulty]);

  test('text gives the problems, then a summary', async () => {
    const { code, stdout } = await verify({ log }, 'log');
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /✗ log:2\n +error +unreadable-input.*✗ log:4\n +error +quote-moved.*By rule.*50% +1 of 2/s,
    );
    expect(stdout).toMatch(
      /FAILED {2}1 of 2 passed · 1 failed · 1 unreadable.*\nSkipped 1 call with nothing citable/s,
    );
  });

  test('json and jsonl give the same reports, in order', async () => {
    const [list, lines] = await Promise.all([
      verify({ log }, 'log -f json'),
      verify({ log }, 'log -f jsonl'),
    ]);
    const reports = JSON.parse(list.stdout);
    expect(reports.map((each) => rulesOf(each, 'error'))).toEqual([
      [],
      ['unreadable-input'],
      ['quote-moved'],
    ]);
    expect(lines.stdout).toBe(jsonl(reports));
    expect(list.stderr).toMatch(/log:2: This is not valid JSON.*Skipped 1 call/s);
  });

  test('a missing file fails the run, whatever --rule says', async () => {
    const { code, stdout } = await verify({ a: sound }, 'gone a --rule unreadable-input=note');
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/gone\n.*\n +There is no such file.*1 of 1 passed · 1 unreadable/s),
    ]);
  });

  test('a failed call counts only if it had something to cite', async () => {
    const response = { type: 'error', error: { type: 'overloaded_error' } };
    expect((await verify({ a: [sound, { ...plain, response }] }, 'a')).code).toBe(0);
    expect((await verify({ a: [sound, { ...sound, response }] }, 'a')).code).toBe(1);
  });

  test('names and titles stay text', async () => {
    const title = '\x1b]0;x\x07<script>alert(1)</script>|';
    const nasty = { ...JSON.parse(JSON.stringify(faulty).replace('"Lease"', JSON.stringify(title))) };
    for (const format of ['text', 'markdown', 'html']) {
      const { stdout } = await verify({ a: [nasty, nasty] }, `a -f ${format}`);
      expect(stdout).toContain('alert(1)');
      expect(stdout).not.toMatch(format === 'text' ? /\x1b/ : /(?<!\\)<script>alert/);
    }
  });
});

describe('exit 2', () => {
  test.each([
    [{}, 'gone.json', 'gone.json: There is no such file.'],
    [{ a: '{"request"' }, 'a', 'a: This is not valid JSON'],
    [{ a: plain }, 'a', 'Found nothing to check. Skipped 1 call'],
    [{ a: [] }, 'a', 'Found nothing to check.'],
    [{ 'x/notes.md': 'Hello' }, 'x', 'Found nothing to check.'],
    [{ a: sound }, 'a --source 3=a', 'document 3'],
    [{ a: sound }, 'a --source x=a', 'does not name a document'],
    [{ a: sound }, 'a --rule nope=error', 'is not a rule'],
    [{ a: sound }, 'a --now soon', 'is not a date'],
    [{ a: sound }, 'a --shard 0/2', 'counting from 1'],
    [{ a: sound }, 'a --encoding klingon', 'klingon'],
    [{ a: sound }, '--request a', 'Give either'],
  ])('%#: $1', async (files, args, message) => {
    const { code, stdout, stderr } = await verify(files, args);
    expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test('when every line is unreadable', async () => {
    expect((await verify({ a: jsonl([{ a: 1 }, { a: 2 }]) }, 'a')).code).toBe(2);
  });

  test('leaves an earlier output file as it was', async () => {
    const cwd = folder({ a: '{', out: 'old' });
    await citetrail(['verify', 'a', '-o', 'out'], { cwd });
    expect([readdirSync(cwd), readFileSync(join(cwd, 'out'), 'utf8')]).toEqual([['a', 'out'], 'old']);
  });
});
