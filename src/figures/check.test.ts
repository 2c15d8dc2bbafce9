import { describe, expect, test } from 'vitest';
import { EVERYDAY_SET, quotesOf, WRITTEN_SETS, writtenCases } from '../../eval/figures/cases.ts';
import { checkFigures, explainQuote, voidedParts } from './check.ts';
import { otherValue } from './other-value.ts';

function quoteIn(source, text = source) {
  const [start, end] = [source.indexOf(text), source.indexOf(text) + text.length];
  const around = (length) => ({
    before: source.slice(Math.max(0, start - length), start),
    after: source.slice(end, end + length),
  });
  return { text, around };
}
const check = (text, source, quote = source, more = {}) =>
  checkFigures({ text, quotes: [quoteIn(source, quote)], ...more });

const LAYOUTS = {
  Markdown: [
    '(in millions, except per share)',
    '| | 2025 | 2024 |',
    '|---|---|---|',
    '| Revenue | $4,812 | $4,390 |',
    '| Net income | 431 | (78) |',
    '| Earnings per share | 2.87 | (0.52) |',
  ],
  'aligned text': [
    '(in millions, except per share)',
    '                       2025      2024',
    'Revenue              $4,812    $4,390',
    'Net income              431      (78)',
    'Earnings per share     2.87    (0.52)',
  ],
  'PDF text': [
    '(in millions, except per share)\r',
    'Year ended December 31, 2025 2024\r',
    'Revenue $ 4,812 $ 4,390\r',
    'Net income 431 (78)\r',
    'Earnings per share 2.87 (0.52)\r',
  ],
  'sheet rows': [
    '(In millions of dollars)',
    'Item | FY2025 | FY2024',
    'Item: Revenue | FY2025: 4,812 | FY2024: 4,390',
    'Earnings',
    'Item: Net income | FY2025: 431 | FY2024: (78)',
    'Item: Earnings per share | FY2025: 2.87 | FY2024: (0.52)',
  ],
};

describe.each(Object.entries(LAYOUTS))('a table in %s', (_, lines) => {
  test.each([
    ['Revenue was $4,812 million in 2025.', 'Revenue', 'proven'],
    ['Revenue was $4.4 billion in 2024.', 'Revenue', 'proven'],
    ['Revenue rose 9.6% in 2025.', 'Revenue', 'proven'],
    ['Earnings per share was $2.87 in 2025.', 'per share ', 'proven'],
    ['The net loss was $78 million in 2024.', 'Net income', 'agree'],
    ['2025年营收为48.12亿美元。', 'Revenue', 'agree'],
    ['Revenue from Europe was $4,812 million in 2025.', 'Revenue', 'agree'],
    ['Revenue was not $4,812 million in 2025.', 'Revenue', 'agree'],
    ['Revenue was $4,812 in 2025.', 'Revenue', 'conflict'],
    ['Revenue was $4,390 million in 2025.', 'Revenue', 'conflict'],
    ['Net income was $4,812 million in 2025.', 'Revenue', 'conflict'],
    ['Net income was $78 million in 2024.', 'Net income', 'conflict'],
    ['Revenue was €4,812 million in 2025.', 'Revenue', 'conflict'],
    ['Revenue fell 9.6% in 2025.', 'Revenue', 'conflict'],
    ['Revenue fell from $4,812 million to $4,390 million.', 'Revenue', 'conflict'],
    ['Net income was $431 million in 2025.', 'Revenue', 'unshown'],
    ['Revenue was $4,812 million in 2023.', 'Revenue', 'unshown'],
  ])('%s, citing %s: %s', (claim, row, verdict) => {
    expect(
      check(
        claim,
        lines.join('\n'),
        lines.find((line) => line.includes(row)),
      ).verdict,
    ).toBe(verdict);
  });
});

test('a scale that cannot be seen neither passes nor accuses', () => {
  expect(check('Net sales were $391.0 billion.', 'Net sales $ 391,035').verdict).toBe('unshown');
});

test('a row far down a table still has its header and caption', () => {
  const source = `(in thousands)\n| | 2025 | 2024 |\n|---|---|---|\n${'| Other | 1 | 2 |\n'.repeat(5000)}| Rent | 70 | 60 |\n`;
  expect(check('Rent was $70,000 in 2025.', source, '| Rent | 70 | 60 |').verdict).toBe('proven');
});

test.each([
  ['Revenue grew 9.6% in 2025.', 'Revenue | 2025: 4,812 | 2024: 4,390', '(4,812 − 4,390) ÷ 4,390 = 9.6%'],
  [
    'Average revenue in 2024 and 2025 was 4,601.',
    'Revenue | 2025: 4,812 | 2024: 4,390',
    '(4,812 + 4,390) ÷ 2 = 4,601',
  ],
  ['That is $10,800 a year.', 'The rent is $900 a month.', '$900 × 12 = $10,800'],
  ['预付款为30%，即36万元。', '合同总价为120万元，预付款为合同总价的30%。', '120万元 × 30% = 36万元'],
  [
    'Payment is due by 31 March 2026.',
    'The invoice of 1 March 2026 is payable within 30 days.',
    '1 March 2026 + 30 days = 31 March 2026',
  ],
  ['The distance is about 16 km.', 'The distance is 10 miles.', '10 miles ≈ 16 km'],
  ['A $60 order ships free.', 'Orders over $50 ship free.', '$60 > $50'],
])('shows the working of: %s', (claim, source, working) => {
  expect(check(claim, source).working).toEqual([working]);
});

test('a wrong result is a conflict that shows the right one', () => {
  expect(check('Revenue grew 12.6% in 2025.', 'Revenue | 2025: 4,812 | 2024: 4,390')).toMatchObject({
    verdict: 'conflict',
    conflict: { expected: '12.6%', found: '9.6%' },
    working: ['(4,812 − 4,390) ÷ 4,390 = 9.6%'],
  });
});

test('a difference with no evidence of a mistake is shown, and not accused', () => {
  const row = 'Revenue | 2025: 4,812 | 2024: 4,390';
  expect(check('Like-for-like revenue grew 7.1% in 2025.', row)).toMatchObject({
    verdict: 'unshown',
    working: ['(4,812 − 4,390) ÷ 4,390 = 9.6%'],
  });
  expect(check('Underlying revenue was 4,655 in 2025.', row)).toMatchObject({
    verdict: 'unshown',
    reason: { key: 'figures.differs-in-cell' },
  });
  for (const slip of ['4,182', '48,120', '4,390'])
    expect(check(`Underlying revenue was ${slip} in 2025.`, row).verdict).toBe('conflict');
});

test('a number that some sum gives does not pass when no word asks for that sum', () => {
  expect(check('Revenue was 9,202 in 2025.', 'Revenue | 2025: 4,812 | 2024: 4,390').verdict).toBe('conflict');
});

test.each([
  ['Leaving with 12 months to go would cost $111,000 (12 × $18,500 × 50%).', 'agree'],
  ['Leaving with 12 months to go would cost $121,000 (12 × $18,500 × 50%).', 'conflict'],
  ['That comes to $222,000 a year.', 'agree'],
  ['The fee is $18,500 per month.', 'unshown'],
])('an uncited sentence: %s is %s', (text, verdict) => {
  const others = ['The fee is $18,500 per month.', 'The charge is 50% of the remaining fees.'].map((each) =>
    quoteIn(each),
  );
  expect(checkFigures({ text, quotes: [], others }).verdict).toBe(verdict);
});

test('"less than" takes nothing off', () => {
  const claim = 'He ran it in less than 30 minutes, in 29 minutes and 52 seconds.';
  const { working = [] } = check(claim, 'He ran it in under 30 minutes, with a last lap of 52 seconds.');
  expect(working.filter((each) => each.includes('−'))).toEqual([]);
});

test('an uncited sum finds its terms however much the answer cites', () => {
  const others = Array.from({ length: 300 }, (_, at) => quoteIn(`Room ${at} costs $${300 + at} a month.`));
  others.push(quoteIn('Parking costs $85 a month.'));
  expect(checkFigures({ text: 'Parking comes to $1,020 a year.', quotes: [], others }).working).toEqual([
    '$85 × 12 = $1,020',
  ]);
});

test.each([
  [
    'A fall of $593 billion took the total to $1 trillion.',
    'Shares lost $593 billion. The fall passed $500 billion by noon.',
  ],
  [
    'Its share fell from half to 27%, and traffic to the site dropped about 5%.',
    'Its share fell from half to 27%.',
  ],
])('no sum is made of terms that the words do not ask for: %s', (claim, source) => {
  expect(check(claim, source)).toEqual({
    verdict: 'unshown',
    reason: expect.objectContaining({ key: 'figures.absent' }),
  });
});

test.each([
  ['Notice is 30 days.', 'Notice: thirty (30) days', 'proven'],
  ['Term: Notice; Value: 30 days', 'Notice is 30 days.', 'proven'],
  ['The rent is $1,850 a month.', 'The rent is $1,850 a month, due on the first day.', 'proven'],
  ['Headcount was 620 in 2025.', 'Headcount was 500 in 2024 and 620 in 2025.', 'proven'],
  ['The rent is $1,850.', 'If you renew, the rent is $1,850.', 'agree'],
  ['The deposit is $300.', 'For students, the fee is $500 and the deposit is $300.', 'agree'],
  ['The buyer pays the seller $500.', 'The seller pays the buyer $500.', 'agree'],
  ['Headcount was 500 in 2025.', 'Headcount was 500 in 2024 and 620 in 2025.', 'conflict'],
  ['The limit is $1,500 for bikes.', 'The limit is $1,500 for watches and $2,000 for bikes.', 'conflict'],
  ['The rent is $900 a year.', 'The rent is $900 a month.', 'conflict'],
  ['Give at most 30 days of notice.', 'Give at least 30 days of notice.', 'conflict'],
  ['The fee is HK$500.', 'The fee is US$500.', 'conflict'],
  ['The rate rose by 5%.', 'The rate rose by 5 percentage points.', 'conflict'],
  ['Delivery takes 3 days.', 'Delivery takes 3-5 days.', 'unshown'],
  ['Under clause 7, COVID-19 tests cost $40.', 'Tests cost $40.', 'agree'],
  ['It is one of the options.', 'There are options.', 'none'],
])('%s against %s is %s', (claim, source, verdict) => {
  expect(check(claim, source).verdict).toBe(verdict);
});

const LOAN =
  'We had $120.0 million drawn under our $500.0 million facility, and letters of credit of $12.5 million.';
const LEAVE = 'Full-time staff accrue 25 days of paid leave a year; part-time staff accrue 15 days.';
const RATES = 'A 100 basis point rise in rates would increase interest expense by $2.6 million.';

test.each([
  [
    'After drawings of $120.0 million and letters of credit, the facility has $367.5 million left.',
    LOAN,
    'agree',
  ],
  ['The facility had $367.5 million of availability.', LOAN, 'agree'],
  [
    'Costs and tax totaled $90.6 million.',
    'Sales were $81.8 million. Costs were $60.3 million and tax was $8.8 million.',
    'unshown',
  ],
  ['The late fee is $120.', 'The rent is $2,400. The late fee is 5% of the rent.', 'agree'],
  ['37.6% of the patients were men.', 'Of the patients, 62.4% were women.', 'agree'],
  ['Part-time staff get 15 days of paid leave a year.', LEAVE, 'agree'],
  ['A password of 8 characters is too short.', 'Passwords must be at least 12 characters long.', 'agree'],
  ['A 200 basis point rise in rates would increase interest expense by $5.2 million.', RATES, 'unshown'],
  ['A 100 basis point rise in rates would increase interest expense by $5.2 million.', RATES, 'conflict'],
  ['Notice is 10 working weeks.', 'Notice is 10 working days.', 'conflict'],
])('a figure that may follow from the source is not accused: %s', (claim, source, verdict) => {
  expect(check(claim, source).verdict).toBe(verdict);
});

test.each([
  ['Fiscal 2025 Fiscal 2024 % Change', 'Sales $500 $400 25%'],
  ['At December 31: 2025 2024', 'Sales $500 $400'],
  ['2025 2024 Yr.-to-Yr. Percent Change', 'Sales $500 $400 25%'],
  ['2025 2024 Amount % Change', 'Sales $500 $400 $100 25%'],
  ['2025 2024 2025 vs. 2024', 'Sales $500 $400 25%'],
  ['2025 2024', 'Sales $500 40% $400 38%'],
  ['Successor 2025 Predecessor 2024', 'Sales $500 $400'],
  ['2025 Actual 2024 Actual', 'Sales $500 $400'],
  ['2025 2024 Better (Worse)', 'Sales $500 $400 $100'],
  ['2025 2024 Change $ Change %', 'Sales $500 $400 $100 25%'],
  ['2025 2024 (in millions)', 'Sales $500 $400'],
  ['June 29,\n2025\nJune 30,\n2024', 'Sales $500 $400'],
])('the PDF header %j dates its columns', (header, row) => {
  const verdict = (year) =>
    check(`Sales were $400 million in ${year}.`, `(in millions)\n${header}\n${row}`, row).verdict;
  expect(verdict(2024)).toMatch(/proven|agree/);
  expect(verdict(2025)).toBe('conflict');
});

test('a year that the text around gives is not missing', () => {
  const quote = 'The group earned $5 million.';
  expect(check('In 2025 the group earned $5 million.', `Annual report 2025\n\n${quote}`, quote).verdict).toBe(
    'agree',
  );
  expect(check('In 2025 the group earned $5 million.', quote).verdict).toBe('unshown');
});

test('struck-out and unticked text shows no value, and is explained', () => {
  const source = '~~The fee is $500. Pets are allowed.~~\n☐ Parking ☒ Storage';
  expect(check('The fee is $500.', source, 'The fee is $500.').verdict).toBe('unshown');
  expect(voidedParts(quoteIn(source, 'Pets are allowed.'))).toEqual([
    { kind: 'struck-out', start: 0, end: 17 },
  ]);
  expect(explainQuote(quoteIn(source, '☐ Parking ☒ Storage'))).toBe(
    '[not ticked, so it does not apply: "Parking"] ☒ Storage',
  );
});

test('a row is explained with its caption and headers, and prose is left alone', () => {
  expect(explainQuote(quoteIn(LAYOUTS.Markdown.join('\n'), LAYOUTS.Markdown[3]))).toBe(
    '(in millions, except per share)\nRevenue | 2025: $4,812 | 2024: $4,390',
  );
  expect(explainQuote(quoteIn('Rent is 900.'))).toBe('Rent is 900.');
});

test('another source conflicts only when it states the same fact', () => {
  expect(otherValue('The notice period is 30 days.', 'The notice period is 60 days.')).toEqual({
    expected: '30 days',
    found: '60 days',
  });
  expect(otherValue('The notice period is 30 days.', 'The warranty period is 60 days.')).toBeUndefined();
});

const verdictOn = (each) =>
  checkFigures({ text: each.claim, quotes: quotesOf(each), question: each.question }).verdict;

test.each(WRITTEN_SETS)(
  'in %s, no true claim is accused, no false one passes, and most are decided',
  (file) => {
    const results = writtenCases(file).map((each) => ({
      claim: each.claim,
      truth: each.truth,
      verdict: verdictOn(each),
    }));
    const decided = results.filter(({ verdict }) => verdict !== 'unshown');
    expect(decided.filter(({ truth, verdict }) => truth === (verdict === 'conflict'))).toEqual([]);
    // The claims of derived.txt were written to be hard to work out.
    expect(decided.length / results.length).toBeGreaterThan(file === 'derived.txt' ? 0.6 : 0.7);
    const falsehoods = results.filter(({ truth }) => !truth);
    expect(decided.filter(({ truth }) => !truth).length / falsehoods.length).toBeGreaterThan(0.7);
  },
);

test('no true everyday claim is accused, and no false one is proven', () => {
  const wrong = writtenCases(EVERYDAY_SET).filter(
    (each) => verdictOn(each) === (each.truth ? 'conflict' : 'proven'),
  );
  expect(wrong.map(({ claim }) => claim)).toEqual([]);
});

test.each([
  ['The drops should be stored below 28°C.', 'Store below 25°C.'],
  ['The half-life is longer in patients over 70.', 'The half-life is longer in patients over 75.'],
  [
    'It lasts longer in patients over 64.',
    'It peaks after 80 minutes, and lasts longer in patients over 75.',
  ],
])('%j misstates the limit of %j', (claim, source) => {
  expect(['unshown', 'conflict']).toContain(check(claim, source).verdict);
});
