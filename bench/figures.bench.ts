// The figure checks, through `verify`: claims about the rows of a table, at two sizes.
import { verify } from '../dist/index.js';
import { atChars, exchange, says, textDoc } from '../test/exchanges.ts';
import { type Row, race } from './measure.ts';

const HEAD = '(in millions)\n| | 2025 | 2024 |\n|---|---|---|\n';
const nameOf = (at: number) =>
  `Unit ${at.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)])}`;
const CLAIMS = {
  'look-ups': (at: number) => `${nameOf(at)} came to $${3000 + at} million in 2025. `,
  sums: (at: number) => `${nameOf(at)} rose by $500 million in 2025. `,
};

/** One claim for each row of a table. */
function answered(size: number, claim: (at: number) => string) {
  let source = HEAD;
  const blocks = Array.from({ length: size }, (_, at) => {
    const row = `| ${nameOf(at)} | ${3000 + at} | ${2500 + at} |\n`;
    source += row;
    return says(claim(at), atChars(row, source.length - row.length, source.length));
  });
  return exchange([textDoc(source)], blocks);
}

/** Each cited price is followed by an uncited sum. */
function summed(size: number) {
  let source = '';
  const blocks = Array.from({ length: size }, (_, at) => {
    const price = `${nameOf(at)} costs $${300 + at} a month. `;
    source += price;
    return [
      says(price, atChars(price, source.length - price.length, source.length)),
      says(`${nameOf(at)} comes to $${(300 + at) * 12} a year. `),
    ];
  });
  return exchange([textDoc(source)], blocks.flat());
}

const WORKS = {
  'look-ups in one table': (size: number) => answered(size, CLAIMS['look-ups']),
  'sums in one table': (size: number) => answered(size, CLAIMS.sums),
  'uncited sums': summed,
};

export default async function* rows(): AsyncGenerator<Row> {
  for (const [name, answerOf] of Object.entries(WORKS)) {
    const tasks = [3000, 300]
      .map((size) => answerOf(size))
      .map((each) => () => verify(each, { reader: 'off' }));
    const [ours, theirs] = await race(tasks, 1);
    yield {
      work: `Figures: 3,000 ${name}`,
      against: 'A tenth of it',
      ours,
      theirs,
      target: { atMost: 20 },
    };
  }
}
