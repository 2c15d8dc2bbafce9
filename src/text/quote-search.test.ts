import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { prose } from '../../bench/prose.ts';
import { quoteSearch } from './quote-search.ts';

it.each(['English', 'Chinese'])(
  'finds any sentence of a long %s text, as it is or with its figure changed',
  (language) => {
    const sentences = prose(200_000, language);
    const text = sentences.join('');
    const search = quoteSearch(text);
    const shown = ({ start, end }) => text.slice(start, end);
    fc.assert(
      fc.property(fc.constantFrom(...sentences), fc.nat(text.length), (sentence, near) => {
        const altered = sentence.replace(/\d+/, '7777');
        expect(shown(search.find(sentence, near))).toBe(sentence);
        expect(search.find(altered, near)).toBeUndefined();
        expect(shown(search.findClose(altered, near))).toBe(sentence.trim());
      }),
    );
  },
);

it('finds nothing close to another sentence', () => {
  const lease = readFileSync('examples/lease.txt', 'utf8');
  expect(quoteSearch(lease).findClose('Pets are welcome in the building.')).toBeUndefined();
});

it('prefers the cited place among equally close ones', () => {
  const filler = prose(20_000).join('');
  const text = `${filler}The fee is 10 a week. ${filler}The fee is 20 a week. ${filler}`;
  for (const near of [text.indexOf('The fee'), text.lastIndexOf('The fee')])
    expect(quoteSearch(text).findClose('The fee is 30 a week.', near).start).toBe(near);
});
