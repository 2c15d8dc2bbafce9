// The claim checks, through `verify`: ordinary answers, and awkward shapes at two sizes.
import { verify } from '../dist/index.js';
import { atChars, exchange, says, textDoc } from '../test/exchanges.ts';
import { type Row, race } from './measure.ts';

const THINGS = ['repairs', 'storage', 'cleaning', 'freight', 'legal costs', 'utilities', 'inspection'];
const HAN_THINGS = ['维修费', '仓储费', '清洁费', '运费', '律师费', '水电费', '检验费'];
const list = <T>(count: number, item: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => item(index));

const clause = (at: number) =>
  `The tenant shall pay $${100 + at} for ${THINGS[at % 7]} within ${2 + (at % 90)} days of written notice. `;
const reworded = (at: number) =>
  `The tenant must pay $${100 + at} for ${THINGS[at % 7]} within ${2 + (at % 90)} days. `;
const hanClause = (at: number) =>
  `承租方应当在收到书面通知后${2 + (at % 90)}日内支付${HAN_THINGS[at % 7]}${100 + at}元。`;
const hanReworded = (at: number) => `承租方须在${2 + (at % 90)}日内支付${HAN_THINGS[at % 7]}${100 + at}元。`;

/** One cited block for each quote. */
function answered(quotes: string[], claims: string[], others: object[] = []) {
  let end = 0;
  const blocks = quotes.map((quote, index) => {
    end += quote.length;
    return says(claims[index], atChars(quote, end - quote.length, end));
  });
  return exchange([textDoc(quotes.join('')), ...others], blocks);
}

const numbers = (count: number, from: number) =>
  `${list(count, (at) => `item ${at} costs $${from + at * 7}`).join(', ')}.`;

const SHAPES: [string, number, (size: number) => object][] = [
  ['cited blocks', 5000, (size) => answered(list(size, clause), list(size, reworded))],
  ['cited blocks, Chinese', 5000, (size) => answered(list(size, hanClause), list(size, hanReworded))],
  [
    'cited blocks, with a second source',
    5000,
    (size) =>
      answered(list(size, clause), list(size, reworded), [
        textDoc(list(size, (at) => clause(at + size)).join('')),
      ]),
  ],
  [
    'uncited sentences',
    5000,
    (size) => exchange([textDoc(list(size, clause).join(''))], [says(list(size, reworded).join(''))]),
  ],
  ['numbers in one claim', 40, (size) => answered([numbers(size, 1000)], [`In all, ${numbers(size, 1000)}`])],
  ['wrong numbers in one claim', 40, (size) => answered([numbers(size, 1000)], [numbers(size, 90_000)])],
  [
    'repeats of a sentence in the answer',
    10_000,
    (size) => answered([clause(1)], [reworded(1).repeat(size)]),
  ],
  [
    'repeats of a sentence in the passage',
    10_000,
    (size) => answered([clause(1).repeat(size)], [reworded(1)]),
  ],
  [
    'characters in one cited line',
    10_000_000,
    (size) => answered(['rent and fees '.repeat(size / 14)], [reworded(1)]),
  ],
];

export default async function* rows(): AsyncGenerator<Row> {
  for (const [name, size, make] of SHAPES) {
    const [large, small] = [make(size), make(size / 10)];
    const [ours, theirs] = await race([() => verify(large), () => verify(small)], 3);
    yield {
      work: `Claims: ${size.toLocaleString('en')} ${name}`,
      against: 'A tenth of it',
      ours,
      theirs,
      target: { atMost: 12 },
    };
  }
}
