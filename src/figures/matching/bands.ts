import { says } from '../../language/figure-cues.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { valueWord } from '../places/words.ts';
import { isAlike } from '../sums/sum.ts';
import { sameValue } from '../values.ts';
import { holds } from './limits.ts';

/** "A 20 kg child" names the row "16-25 kg". The claim's other figures are given that row's values as their words. */
export function nameBands(stated: readonly Figure[], sources: readonly Figure[]): void {
  const bands = new Set(sources.map(({ cell }) => cell?.rowValues ?? []));
  if (![...bands].flat().some(({ range, bound }) => range ?? bound)) return;
  for (const figure of stated) {
    const { quantity } = figure;
    if (!isAmount(quantity) || quantity.range || quantity.bound) continue;
    // A total may fall in a band by chance. It is a case only if the claim goes on to give that band's value.
    if (says('total', figure.phrase) && !stated.some((each) => each !== figure && isAmount(each.quantity)))
      continue;
    // A value of the cited rows is what a band gives, and no case of one.
    if (
      sources.some(
        (each) => each.cited && each.cell && each.quantity.unit && sameValue(quantity, each.quantity),
      )
    )
      continue;
    // A band that leaves its unit to the header is not in that of the cells.
    const isOwnUnit =
      quantity.kind === 'measure' &&
      !sources.some((each) => each.quantity.unit && isAlike(each.quantity, quantity));
    const [band, another] = [...bands].filter(
      (values) => (isOwnUnit || !quantity.unit || values.some(({ unit }) => unit)) && holds(values, quantity),
    );
    if (!band || another) continue;
    figure.isInBand = true;
    if (says('tier', figure.phrase)) continue;
    const own = valueWord(quantity).stem;
    for (const each of stated)
      if (each !== figure)
        each.words = [...each.words.filter(({ stem }) => stem !== own), ...band.map(valueWord)];
  }
}
