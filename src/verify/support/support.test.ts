import { describe, expect, test, vi } from 'vitest';
import {
  atChars,
  exchange,
  LEASE,
  pdfDoc,
  quoting,
  rulesOf,
  says,
  textDoc,
} from '../../../test/exchanges.ts';
import { makePdf } from '../../../test/pdfs.ts';
import { verify } from '../verify.ts';

const NOTICE = quoting(LEASE, 'Notice is 30 days.');
const answer = [says('Notice is 30 days.', NOTICE)];

describe('sources that disagree', () => {
  const withOther = (other, ...more) =>
    verify(exchange([textDoc(LEASE), textDoc(other, { title: 'Addendum' })], [...answer, ...more]));

  test.each([
    'Parking is free. Notice is 60 days.',
    'The notice period is sixty days.',
    'Either party must give 60 days of written notice.',
  ])('warns of %j', async (other) => {
    expect((await withOther(other)).findings).toMatchObject([
      { rule: 'conflicting-sources', severity: 'warning', claim: 0, expected: '30 days' },
    ]);
  });

  test.each([
    'Notice is one month.',
    'Delivery takes 60 days.',
    '4. Notice. Give it in writing.',
    '4.2 Notice',
    'Notice of a rent rise is sent by post within 5 days of the review.',
  ])('is silent on %j', async (other) => {
    expect(rulesOf(await withOther(other))).toEqual([]);
  });

  test('is silent when the answer says so, or gives both values', async () => {
    const other = 'Notice is 60 days.';
    expect(rulesOf(await withOther(other, says(' The two documents disagree.')))).toEqual([]);
    expect(
      rulesOf(
        await withOther(
          other,
          says(' According to the addendum, '),
          says('notice is 60 days.', atChars(other, 0, 18, { document_index: 1 })),
        ),
      ),
    ).toEqual([]);
  });

  test('in Chinese', async () => {
    const text = '退货期限为七日。';
    const report = await verify(
      exchange([textDoc(text), textDoc('运费自理。退货期限为15天。')], [says(text, quoting(text, text))]),
    );
    expect(report.findings).toMatchObject([{ rule: 'conflicting-sources', found: '15天' }]);
  });

  test('searches every page of a long PDF', async () => {
    const pages = Array.from({ length: 30 }, (_, index) => [index === 27 ? 'Notice is 60 days.' : 'Blank.']);
    const { findings } = await verify(exchange([textDoc(LEASE), pdfDoc(makePdf(pages))], answer));
    expect(findings).toMatchObject([
      { rule: 'conflicting-sources', message: expect.stringContaining('p. 28') },
    ]);
  });

  test('finishes on two sources of 5 MB, for the last of many claims', async () => {
    const name = (index) => `${index}`.replace(/\d/g, (digit) => 'bcdfghjklm'[digit]);
    const facts = Array.from(
      { length: 300 },
      (_, index) => `The ${name(index + 100)}o permit lasts 30 days.`,
    );
    const filler = 'Every permit is issued by the office, and lasts as stated. '.repeat(90_000);
    const [first, second] = [facts.join(' ') + filler, filler + facts.at(-1).replace('30', '60')];
    const content = facts.map((fact) => says(`${fact} `, quoting(first, fact)));
    const { findings } = await verify(exchange([textDoc(first), textDoc(second)], content));
    expect(findings).toContainEqual(
      expect.objectContaining({ rule: 'conflicting-sources', claim: 299, found: '60 days' }),
    );
  });
});

describe('stale sources', () => {
  const rules = async (context, now) =>
    rulesOf(await verify(exchange([textDoc(LEASE, { context })], answer), { now }));

  test.each([
    ['{"validUntil": "2026-03-01"}', '2026-03-01T23:59:00Z', []],
    ['{"validUntil": "2026-03-01"}', new Date('2026-03-02'), ['stale-source']],
    ['{"validUntil": "1 March 2026"}', '2026-03-02', ['stale-source']],
    ['{"validUntil": "2026-03"}', '2026-03-31', []],
    ['{"validUntil": "2026-03-01T09:00:00+08:00"}', '2026-03-01T02:00:00Z', ['stale-source']],
    ['{"validUntil": "soon"}', '2026-03-01', ['stale-source']],
    ['{"supersededBy": "lease-v2"}', '2020-01-01', ['stale-source']],
    ['{"supersededBy": null, "validUntil": null}', '2020-01-01', []],
    ['{validUntil is mentioned in prose', '2030-01-01', []],
  ])('%s at %s', async (context, now, wanted) => {
    expect(await rules(context, now)).toEqual(wanted);
  });

  test('only a cited document counts', async () => {
    const old = textDoc('Parking is free.', { context: '{"supersededBy": "v2"}' });
    expect(rulesOf(await verify(exchange([textDoc(LEASE), old], answer)))).toEqual([]);
  });

  test('refuses a clock that is not a date', async () => {
    await expect(rules('{}', 'yesterday')).rejects.toMatchObject({ code: 'invalid-option' });
  });
});

describe('the judge', () => {
  const open = exchange(
    [textDoc(LEASE)],
    [
      says('Notice is 30 days. ', NOTICE),
      says('Leaving takes advance warning. ', NOTICE),
      says('通知期为30天。', NOTICE),
      says('Notice is 60 days. ', NOTICE),
      says('Rent is 900.', atChars('Rent is 900.', 1, 13)),
    ],
  );
  const statuses = ({ claims }) => claims.map((claim) => claim.status);

  test('is asked once, about every claim that is not verbatim, and clears no fault of position', async () => {
    const judge = vi.fn(async (items) => items.map(() => ({ verdict: 'supported' })));
    const report = await verify(open, { judge });
    const passages = ['Notice is 30 days.'];
    const claims = ['Leaving takes advance warning.', '通知期为30天。', 'Notice is 60 days.'];
    expect(judge.mock.calls).toMatchObject([[claims.map((claim) => ({ claim, passages }))]]);
    expect(statuses(report)).toEqual(['consistent', 'supported', 'supported', 'supported', 'unchecked']);
    expect(report.claims[1].decidedBy).toBe('judge');
    expect(rulesOf(report, 'error')).toEqual(['quote-moved']);
  });

  test('can find a conflict, or give no ruling', async () => {
    const judge = async () => [
      { verdict: 'contradicted', reason: 'It does not.' },
      undefined,
      { verdict: 'unsupported' },
    ];
    const report = await verify(open, { judge });
    expect(statuses(report).slice(1, 4)).toEqual(['contradicted', 'unchecked', 'contradicted']);
    expect(report.findings).toContainEqual(expect.objectContaining({ rule: 'judged-conflict', claim: 1 }));
  });

  test('is not needed again once its rulings are stored, until a claim changes', async () => {
    const judged = await verify(open, {
      judge: async (items) => items.map(() => ({ verdict: 'supported' })),
    });
    const stored = structuredClone({ ...open, rulings: judged.rulings });
    expect(await verify(stored)).toEqual(judged);
    stored.response.content[3].text = 'Notice is 90 days. ';
    expect(statuses(await verify(stored))[3]).toBe('contradicted');
  });

  test.each([
    ['throws', () => Promise.reject(new Error('overloaded'))],
    ['gives too few verdicts', async () => [{ verdict: 'supported' }]],
    ['gives an unknown verdict', async () => [{ verdict: 'supported' }, { verdict: 'fine' }]],
  ])('changes nothing when it %s', async (_, judge) => {
    const report = await verify(open, { judge });
    expect(statuses(report)).toEqual(statuses(await verify(open)));
    expect(rulesOf(report, 'error')).toContain('judge-failed');
  });
});
