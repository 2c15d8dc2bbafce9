import type { Figure } from '../../figures/places/figure.ts';
import { plainForm } from '../../figures/quantities.ts';
import { currenciesOf, unitAt } from '../../figures/units.ts';
import type { Quantity } from '../../model/quantity.ts';
import type { Evidence } from '../../support/claim.ts';
import { HAN } from '../../text/han.ts';

const CURRENCY_START = new RegExp(`\\b[A-Z]|[${HAN}](?=.?[币元])`, 'g');
/** How far from a quote its document may say which dollar or yuan it means. */
const CURRENCY_REACH = 3000;

/** "$" and 元 stand for several currencies. The source decides: by the figure, by its table, or by the text around. */
export function currencyOf(
  stated: Quantity,
  { quantity, cell }: Figure,
  evidence: Evidence[],
): string | undefined {
  const own = quantity.kind === 'money' ? [quantity, cell?.currency] : [cell?.currency];
  const sure = own.find((each) => each?.unit && !each.currencies)?.unit;
  if (sure) return sure;
  const possible = own[0]?.currencies ?? stated.currencies ?? [stated.unit];
  const named = new Set(
    evidence.flatMap(({ text, around }) => {
      const { before, after } = around(CURRENCY_REACH);
      return currenciesNamedIn(before + text + after).filter((each) => possible.includes(each));
    }),
  );
  if (named.size === 1) return [...named][0];
  return own[0] && stated.unit;
}

/** The currencies that a text names beyond doubt, with a figure or without: "NT$", "Canadian dollars", 新台币. */
function currenciesNamedIn(written: string): string[] {
  const text = plainForm(written);
  const found: string[] = [];
  for (const { index } of text.matchAll(CURRENCY_START)) {
    const { unit, written: spelling = '' } = unitAt(text, index) ?? {};
    if (unit?.kind === 'money' && spelling.length > 1 && !currenciesOf(spelling)) found.push(unit.name);
  }
  return found;
}
