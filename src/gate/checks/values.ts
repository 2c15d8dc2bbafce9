import { quantities } from '../../figures/quantities.ts';
import { holdsValue } from '../../figures/values.ts';

/** A word with a capital, or a run of Chinese that is too long to be a unit or "per month". */
const NAME = /(?!Version\b)\p{Lu}[\p{Ll}\p{Lu}]*|\p{sc=Han}{3,}/gu;

/** Values are compared by their quantities. In "Aurora 2026 Handbook", the name must be there as well. */
export function givesValue(answer: string, value: string): boolean {
  if (!holdsValue(answer, value)) return false;
  if (!value.match(NAME)) return true;
  const firm = quantities(value).filter(({ loose }) => !loose);
  if (!firm.length) return true;
  const rest = firm.reduceRight(
    (text, { start, end }) => `${text.slice(0, start)} ${text.slice(end)}`,
    value,
  );
  const spoken = answer.toLowerCase();
  return (rest.match(NAME) ?? []).every((name) => spoken.includes(name.toLowerCase()));
}
