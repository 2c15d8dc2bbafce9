import { expect, test } from 'vitest';
import { claimsOf } from './index.ts';

function kindOf(heading, under = 'Rent is due monthly.') {
  const text = `${heading}\n${under}`;
  const span = { start: heading.length + 1, end: text.length };
  return claimsOf({ text, blocks: [{ start: 0, end: span.start }, span], citations: [{ span, raw: {} }] })[0]
    .kind;
}
const headings = (list) => list.split(/\s*[|\n]\s*/).flatMap((each) => [`## ${each}`, `**${each}**`]);

test('a heading with no verb can state a fact', () => {
  const facts =
    headings(`Free parking for tenants | Unlimited liability | Deposit non-refundable | Pet-friendly building
    Parking available | Full refund on cancellation | Adults only | Revenue up | Landlord covers repairs
    Lower fees than Acme | Two parking spaces | Governing law: Delaware | Pets: yes | 2. Automatic renewal
    免押金入住 | 终身保修 | 押金可退 | 可养宠物 | 仅限本人使用 | 一、租金上涨 | 水电费另计 | 适用法律：香港法律`);
  expect(facts.filter((each) => kindOf(each) !== 'fact')).toEqual([]);
});

test('a heading that names a subject states none', () => {
  const labels =
    headings(`Summary | Key terms | Parking | Available plans | Optional extras | Three key risks | 1 Payments
    Step 2: Signing up | Option A: Early termination | 2025 results | What the policy covers | Exclusions | Legal notices
    Costs and fees | 租金与押金 | 免责条款 | 不可抗力 | 零售业务 | 无形资产 | 如何退款 | 不予退款的情形 | 有效期`);
  expect(labels.filter((each) => kindOf(each) !== 'no-claim')).toEqual([]);
});

test.each([
  ['Parking is free for tenants.', 'no-claim'],
  ['Parking is not free.', 'fact'],
  ['Parking costs $50.', 'fact'],
])('"Free parking" over the cited %j is %s', (under, kind) => {
  expect(kindOf('## Free parking', under)).toBe(kind);
});

test('a table header is no headline', () => {
  expect(kindOf('| Plan | Free | Unlimited |\n|---|---|---|', '| Seats | 1 | 5 |')).toBe('no-claim');
});
