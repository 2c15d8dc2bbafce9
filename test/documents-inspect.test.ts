import { expect, test } from 'vitest';
import { citetrail, folder } from './cli.ts';
import { CLAUSES, makeDocx, makeXlsx, numbered, para } from './office.ts';
import { makePdf } from './pdfs.ts';

const inspect = (files, args, env?) => citetrail(['inspect', ...args], { cwd: folder(files), env });

test('shows kind, size and pages, and the text by its places', async () => {
  const files = {
    'a.pdf': makePdf([['Rent is 900.'], ['Notice is 30 days.']]),
    'b.docx': makeDocx(para('Rent', numbered(0)), { numbering: CLAUSES }),
  };
  const { code, stdout } = await inspect(files, ['a.pdf', 'b.docx']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/a\.pdf\n.*PDF, 2 KB, 2 pages\n.*cited by page\n.*30 characters/);
  expect(stdout).toMatch(/p\. 2 +Notice is 30 days\.[\s\S]*clause 1 +1\. Rent/);
});

test('shows the start of the text, and with --text all of it', async () => {
  const files = { 'a.txt': Array.from({ length: 9 }, (_, at) => `𠮷${at}\n`).join('') };
  const [start, all] = await Promise.all(
    [[], ['--text']].map(async (more) =>
      JSON.parse((await inspect(files, ['a.txt', '-f', 'json', ...more])).stdout),
    ),
  );
  expect(start).toMatchObject({ ok: true, kind: 'text', unit: 'char', bytes: 54, characters: 27, places: 9 });
  expect(start.content).toHaveLength(5);
  expect(all.content.map(({ text }) => text).join('')).toBe(files['a.txt']);
});

test('a folder gives its documents in natural order, and names what it skips', async () => {
  const files = {
    'd/10.md': 'a',
    'd/9.TXT': 'a',
    'd/sub/x.csv': 'a',
    'd/~$x.docx': 'lock',
    'd/.git/a.txt': 'a',
    'd/old.doc': 'a',
  };
  const { stdout, stderr } = await inspect(files, ['d', '-f', 'json']);
  expect(JSON.parse(stdout).map(({ name }) => name)).toEqual(['d/9.TXT', 'd/10.md', 'd/sub/x.csv']);
  expect(stderr).toContain('Skipped 1 file of other formats: d/old.doc');
});

test('an unreadable file is named and fails the run, but the others are still shown', async () => {
  const { code, stdout, stderr } = await inspect({ 'empty.txt': '', 'b.txt': 'Rent' }, [
    'empty.txt',
    'gone.txt',
    'b.txt',
  ]);
  expect(code).toBe(2);
  expect(stderr).toMatch(/empty\.txt: It is empty[\s\S]*gone\.txt: There is no such file/);
  expect(stdout).toContain('Rent');
});

test('escape codes in a file or its name do not reach the terminal', async () => {
  const { stdout } = await inspect({ '\x1b[2J.csv': 'A\x1b]0;x\x07,B\n1,2' }, ['.']);
  expect(stdout).toContain('␛]0;x');
  expect(stdout).not.toContain('\x1b');
});

test.each([
  ['bomb.docx', () => makeDocx('<w:p/>'.repeat(6_000_000)), /unpacks to 34\.3 MB/],
  [
    'wide.xlsx',
    () =>
      makeXlsx(
        { S: `<sheetData>${'<row><c t="s"><v>0</v></c></row>'.repeat(9000)}</sheetData>` },
        { strings: [`<t>${'x'.repeat(32_000)}</t>`] },
      ),
    /more than a request holds/,
  ],
  [
    'spans.html',
    () => `<table>${`<tr>${'<th colspan=1000>h'.repeat(100)}`.repeat(400)}`,
    /more than a request holds/,
  ],
  ['runs.docx', () => makeDocx(`<w:p>${'<w:r/>'.repeat(3_000_000)}</w:p>`), /more than 1000000 elements/],
  ['deep.html', () => '<div>'.repeat(1_000_000), /nested more than 200/],
])('%s is refused within a heap of 256 MB', async (name, make, message) => {
  const { code, stderr } = await inspect({ [name]: make() }, [name], {
    NODE_OPTIONS: '--max-old-space-size=256',
  });
  expect(stderr).toMatch(message);
  expect(code).toBe(2);
});
