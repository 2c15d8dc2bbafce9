import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { one } from './fields.ts';

// The real small model, where it has been pulled. These cases are far from its threshold.
vi.stubEnv('HF_HUB_OFFLINE', '1');
vi.stubEnv('CITETRAIL_READER_THREADS', '1');

test.for([
  [
    'found',
    'noticeDays',
    z.int(),
    '30',
    "Either party may end this lease on thirty (30) days' written notice.",
  ],
  [
    'found',
    'start',
    z.iso.date(),
    '1 March 2026',
    'The lease begins on 1 March 2026 and runs for 24 months.',
  ],
  ['found', 'sublettingAllowed', z.boolean(), 'no', 'The tenant may not sublet the flat.'],
  ['found', '付款期限', undefined, '三十日', '甲方应于验收后三十日内支付全部价款。'],
  [
    'found',
    '保密条款',
    undefined,
    '乙方不得向第三方披露甲方的商业秘密',
    '乙方不得向第三方披露甲方的商业秘密。',
  ],
  ['unsupported', '知识产权归属', undefined, '运输费用由乙方承担', '运输费用由乙方承担。'],
  [
    'unsupported',
    '保密条款',
    undefined,
    '争议应提交北京仲裁委员会仲裁',
    '乙方不得泄露甲方的商业秘密。争议应提交北京仲裁委员会仲裁。',
  ],
  ['unsupported', 'sublettingAllowed', z.boolean(), 'yes', 'The tenant may not sublet the flat.'],
  ['unsupported', 'petsAllowed', z.boolean(), 'yes', 'The rent is due on the first day of each month.'],
  [
    'unsupported',
    'governingLaw',
    undefined,
    'Invoices are payable in euros',
    'Invoices are payable in euros.',
  ],
])(
  'the reader says %s for %s, case %#',
  { timeout: 120_000 },
  async ([status, name, schema, value, text]) => {
    const field = await one(name, schema, value, text, { reader: 'small' });
    expect(field).toMatchObject({ status, decidedBy: expect.stringMatching(/reader|rule/) });
  },
);
