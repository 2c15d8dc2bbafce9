// A claim often names a column in other words than its header does.

import { BOUND_NAMES } from '../../language/en/figure-cues.ts';
import { says } from '../../language/figure-cues.ts';
import { type Figure, isAmount } from '../places/figure.ts';
import { EARLIER, LATER } from '../places/periods.ts';
import { hasStem, hasWord, valueWord } from '../places/words.ts';
import { readLabel } from '../tables/labels.ts';

/** "The third quarter" names the column "Three months ended", beside one for nine months. */
function nameSpan(figure: Figure, sources: readonly Figure[]): void {
  const { text = '', periods = [] } = figure.sentence ?? {};
  const isQuarter = periods.some(({ quarter }) => quarter) || says('quarterly', text);
  if (isQuarter === periods.some(({ half }) => half) || says('toDate', text)) return;
  const months = valueWord({ kind: 'duration', value: isQuarter ? 3 : 6, start: 0, end: 0 });
  if (
    sources.some(
      ({ cell, phrase }) => cell && hasStem(cell.columnWords, months) && says('periodLabel', phrase),
    )
  )
    figure.words = [...figure.words, months];
}

/** Under "This year" and "Last year", the value that a claim compares with is last year's. */
function nameOrder(figure: Figure): void {
  if (figure.periods.length || figure.role === 'change') return;
  const isEarlier = figure.role === 'base' || says('earlierColumn', figure.phrase);
  if (isEarlier || says('laterColumn', figure.phrase))
    figure.periods = [{ order: isEarlier ? EARLIER : LATER }];
}

/** Of two dated columns, "the latest year" is the later and "the previous year" the earlier. */
function nameYear(figure: Figure, sources: readonly Figure[]): void {
  if (
    figure.sentence?.periods.length ||
    figure.periods.length ||
    figure.role === 'change' ||
    !isAmount(figure.quantity)
  )
    return;
  const isLatest = says('latest', figure.phrase);
  if (isLatest === says('priorYear', figure.phrase)) return;
  const years = new Set(sources.flatMap(({ cell, periods }) => (cell ? (periods[0]?.year ?? []) : [])));
  if (years.size === 2) figure.periods = [{ year: isLatest ? Math.max(...years) : Math.min(...years) }];
}

/** "At most 30" names the column "Max". */
function nameBound(figure: Figure, sources: readonly Figure[]): void {
  const [word] = readLabel(BOUND_NAMES[figure.quantity.bound ?? ''] ?? '').words;
  if (word && sources.some(({ cell }) => cell && hasWord(cell.columnWords, word)))
    figure.words = [...figure.words, word];
}

/** Gives the claim's figures the words or the period of the columns that they mean. */
export function nameColumns(stated: readonly Figure[], sources: readonly Figure[]): void {
  const isOrdered = sources.some(({ periods }) => periods[0]?.order);
  for (const figure of stated) {
    nameSpan(figure, sources);
    nameBound(figure, sources);
    if (isOrdered) nameOrder(figure);
    else nameYear(figure, sources);
  }
}
