import { englishAt, englishLinks } from '../../language/en/figures.ts';
import { chineseAt, chineseLinks } from '../../language/zh/figures.ts';
import type { Quantity } from '../../model/quantity.ts';
import { matchesAt } from '../../text/sentences.ts';
import { tidy } from '../numerals.ts';

/** In "10 to 15 days", "$2-3 million" and "3-5 March", one end takes its unit, scale or month from the other. */
export function shareAcrossRange(text: string, from: Quantity, to: Quantity): void {
  const link = text.slice(from.end, to.start);
  const isHan = chineseLinks.range.test(link);
  if (!isHan && !englishLinks.range.test(link)) return;
  const isDash = englishLinks.dash.test(link);
  if (from.date || to.date) shareDate(from, to, isDash || isHan, text[to.end - 1] === chineseLinks.dayMark);
  if (
    from.date ||
    to.date ||
    Number.isNaN(from.value + to.value) ||
    [from, to].some(({ kind }) => kind === 'ordinal' || kind === 'time')
  )
    return;
  // "Rose $5 million to $80 million" is a change and a level.
  if (!isDash && from.unit && to.unit && matchesAt(englishAt.afterChange, text, from.start)) return;
  if (from.kind === 'number' || (from.kind === 'money' && (to.kind === 'number' || to.unit === from.unit))) {
    const { scale = 1 } = to;
    if (scale >= 1000 && !from.scale && from.value * scale <= to.value && from.value * scale * 100 > to.value)
      Object.assign(from, { value: tidy(from.value * scale), step: (from.step ?? 1) * scale, scale });
    // 四到六成.
    if (to.unit === '%' && to.step === 10 && from.value < 10) from.value *= 10;
    const [lender, borrower] = from.unit ? [from, to] : [to, from];
    if (lender.unit && (lender === to || isDash))
      Object.assign(borrower, {
        kind: lender.kind,
        unit: lender.unit,
        currencies: lender.currencies,
        mayBeWeight: lender.mayBeWeight,
        loose: false,
      });
  }
  // "From 400 to 500" may be a change.
  const isFrom =
    matchesAt(englishAt.afterFrom, text, from.start) || matchesAt(chineseAt.afterFrom, text, from.start);
  const isRange =
    isDash ||
    matchesAt(englishAt.afterBetween, text, from.start) ||
    (!isFrom && (isHan || englishLinks.to.test(link)));
  if (!isRange || from.unit !== to.unit || from.value >= to.value) return;
  from.range = to.range = [from.value, to.value];
  from.per = to.per ??= from.per;
  if (from.alsoPer ?? to.alsoPer) from.alsoPer = to.alsoPer ??= from.alsoPer;
}

function shareDate(from: Quantity, to: Quantity, isDash: boolean, endsInDayMark: boolean): void {
  const asDay = (each: Quantity, { date }: Quantity) =>
    Object.assign(each, {
      kind: 'date',
      date: { ...date, day: each.value },
      value: Number.NaN,
      unit: undefined,
      loose: false,
    });
  if (to.date?.day && from.value <= to.date.day && !from.unit) asDay(from, to);
  else if (isDash && to.date?.month && !to.date.day && !from.unit && from.value < to.date.month)
    Object.assign(from, {
      kind: 'date',
      date: { ...to.date, month: from.value },
      value: Number.NaN,
      loose: false,
    });
  else if (!isDash || !from.date) return;
  else if (from.date.day && to.value > from.date.day && to.value <= 31 && (!to.unit || endsInDayMark))
    asDay(to, from);
  else if (!from.date.month && to.kind === 'number' && to.end - to.start === 2) {
    const year = from.value - (from.value % 100) + to.value;
    if (year > from.value) Object.assign(to, { kind: 'date', date: { year }, value: year });
  }
}
