import { expect, test } from 'vitest';
import { read } from '../../../test/office.ts';

const mail = (...lines) => read('a.eml', lines.join('\r\n'));
const multipart = (kind, ...parts) => [
  'Subject: Rent',
  `Content-Type: multipart/${kind}; boundary=b`,
  '',
  ...parts.flatMap((part) => ['--b', ...part]),
  '--b--',
];

test('headers and body are decoded, and the date keeps its zone', async () => {
  const { places, notes } = await mail(
    '\ufeffFrom: =?gb2312?B?t7+2qw==?= <a@example.com>',
    'To: b@example.com, c@example.com',
    'Date: Sun, 1 Mar 2026 01:00:00 +0800',
    'Content-Type: text/plain; charset=gb2312',
    'Content-Transfer-Encoding: base64',
    '',
    Buffer.from('d7e2bdf00d0a0d0a393530', 'hex').toString('base64'),
  );
  expect(places).toEqual([
    'mail header → From: 房东 <a@example.com>\n\nTo: b@example.com, c@example.com\n\nDate: Sun, 1 Mar 2026 01:00:00 +0800',
    'paragraph 1 → 租金',
    'paragraph 2 → 950',
  ]);
  expect(notes).toEqual([]);
});

test('of two forms of the body, the HTML is sent, which shows what was struck out', async () => {
  const { places } = await mail(
    ...multipart(
      'alternative',
      ['Content-Type: text/plain', '', 'Rent is 900 950.'],
      [
        'Content-Type: text/html',
        'Content-Transfer-Encoding: quoted-printable',
        '',
        '<p>Rent is <s>900</s> 9=',
        '50.',
      ],
    ),
  );
  expect(places.slice(1)).toEqual(['paragraph 1 → Rent is ~~900~~ 950.']);
});

test('attachments are named, not sent', async () => {
  const { places, notes } = await mail(
    ...multipart(
      'mixed',
      ['', 'See the lease.'],
      [
        'Content-Type: application/pdf',
        'Content-Disposition: attachment; filename=lease.pdf',
        '',
        '%PDF-1.7',
      ],
    ),
  );
  expect(places.slice(1)).toEqual(['paragraph 1 → See the lease.']);
  expect(notes).toEqual([expect.stringContaining('Attachments are not sent: lease.pdf.')]);
});

test('bytes of no stated charset are not guessed at, and those that break a stated one get a note', async () => {
  const gbk = (header) => Buffer.from(`Subject: Rent\n${header}\n\xd7\xe2\xbd\xf0`, 'latin1');
  await expect(read('a.eml', gbk(''))).rejects.toMatchObject({ code: 'invalid-encoding' });
  expect((await read('a.eml', gbk(''), { encoding: 'gbk' })).places.at(-1)).toBe('paragraph 1 → 租金');
  expect((await read('a.eml', gbk('Content-Type: text/plain; charset=utf-8\n'))).notes).toEqual([
    expect.stringContaining('not valid in the charset'),
  ]);
});
