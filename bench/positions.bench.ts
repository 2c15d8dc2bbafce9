import assert from 'node:assert/strict';
import approximate from 'approx-string-match';
import { verify } from '../dist/index.js';
import { atBlocks, atChars, blockDoc, exchange, says, textDoc } from '../test/exchanges.ts';
import { race } from './measure.ts';
import { prose, random } from './prose.ts';

const MB = 2 ** 20;

async function expectPositions(subject, position: string) {
  const { citations } = await verify(subject);
  assert(citations.length > 0 && citations.every((each) => each.position === position));
}

/** Cites `count` of the sentences, through `edit`. */
function citing(sentences: string[], count: number, edit = (quote: string) => quote, drift = 0) {
  let offset = 0;
  const starts = sentences.map((sentence) => {
    offset += [...sentence].length;
    return offset - [...sentence].length;
  });
  const next = random(7);
  const content = Array.from({ length: count }, () => {
    const at = next(sentences.length);
    const [quote, start] = [edit(sentences[at]), starts[at] + drift];
    return says(quote, atChars(quote, start, start + [...quote].length));
  });
  return exchange([textDoc(sentences.join(''))], content);
}

const alter = (quote: string) => quote.replace(/\d+/, '7777');

/** Each takes a scale of 1 or 10, and gives an exchange with the position that it must get. */
const SHAPES = {
  'One 10 MB line': (scale) => [citing(prose(scale * MB), scale * 10), 'exact'],
  'One 10 MB line, quotes altered': (scale) => [citing(prose(scale * MB), scale * 2, alter), 'altered'],
  'A document of emoji': (scale) => [
    citing(
      prose(scale * 50_000).map((each) => each.replace(/[a-z]/g, '😀')),
      scale * 20,
    ),
    'exact',
  ],
  'One sentence 100,000 times, quotes moved': (scale) => [
    citing(Array(scale * 10_000).fill('The rent is 900 a month. '), scale * 20, undefined, 3),
    'moved',
  ],
  '5,000 blocks, all cited, then reversed': (scale) => {
    const blocks = prose(scale * 60_000).slice(0, scale * 500);
    const content = blocks.map((text, at) => says(text, atBlocks(text, at, at + 1)));
    return [exchange([blockDoc(blocks.toReversed())], content), 'moved'];
  },
};

export default async function* () {
  for (const language of ['English', 'Chinese'] as const) {
    // The drift puts each quote far from its cited place, so that the index has to find it.
    const subject = citing(prose(MB, language), 1000, alter, 5000);
    const text = subject.request.messages[0].content[0].source.data;
    const SAMPLE = 20;
    const searchWhole = ({ text: quote }) =>
      assert(approximate(text, quote, Math.floor(quote.length / 3)).length);
    const [ours, sample] = await race(
      [
        () => expectPositions(subject, 'altered'),
        () => subject.response.content.slice(0, SAMPLE).forEach(searchWhole),
      ],
      3,
    );
    const against = `\`approx-string-match\` on the whole text (${SAMPLE} quotes, scaled)`;
    yield {
      work: `Relocate 1,000 altered quotes in 1 MB, ${language}`,
      against,
      ours,
      theirs: (sample * 1000) / SAMPLE,
      target: { faster: 50 },
    };
  }
  for (const [work, shape] of Object.entries(SHAPES)) {
    const [ours, theirs] = await race(
      [shape(10), shape(1)].map(
        ([subject, position]) =>
          () =>
            expectPositions(subject, position),
      ),
      5,
    );
    yield { work, against: 'A tenth of it', ours, theirs, target: { atMost: 12 } };
  }
}
