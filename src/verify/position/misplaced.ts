import { causeOf } from '../../model/causes.ts';
import { finding } from '../../model/finding.ts';
import { type Phrase, phrase, together } from '../../model/messages/phrase.ts';
import { rangePlace } from '../../model/place.ts';
import type { Cause } from '../../model/report.ts';
import { sourceName } from '../../sources/numbering.ts';
import type { Source } from '../../sources/open.ts';
import { passageAt } from '../../sources/passage.ts';
import type { CitationTarget } from '../../sources/target.ts';
import { changedWords } from '../../text/changes.ts';
import { excerpt } from '../../text/excerpt.ts';
import type { Relocation } from './relocate.ts';
import type { CitedQuote, Verdict } from './verdict.ts';

export const likelyCause = (cause: Cause): Phrase => phrase('verify.cause', { cause: causeOf(cause).says });

/** The verdict on a quote that is not in place. `unread` is a source that had no text to search. */
export function misplaced(
  { quote, target, path, context }: CitedQuote,
  relocation: Relocation,
  cited?: Source,
  unread?: Source,
): Verdict {
  const { position } = relocation;
  const isGarbled =
    position !== 'moved' && quote.includes('\ufffd') && !cited?.body?.read(target.range)?.includes('\ufffd');
  const cause = isGarbled ? 'damaged-in-transport' : relocation.cause;
  const likely = cause && likelyCause(cause);
  const details = { path, expected: quote, fix: cause && causeOf(cause).fix };
  if (position === 'missing') {
    const { said, there } = citedPlace(target, cited);
    const caveat = unread && phrase('verify.not-searched', { source: sourceName(unread) });
    const message = together(phrase('verify.missing'), said, likely, caveat);
    return { position, cause, findings: [finding('quote-missing', { ...details, message, found: there })] };
  }
  const { source, location } = relocation;
  const passage = passageAt(source, location, context);
  const unit = passage.range?.unit ?? target.unit;
  const where = phrase(`verify.${position}${unit === 'page' ? '.page' : ''}`, {
    place: rangePlace(unit, location.range),
    source: sourceName(source),
  });
  const { said, there } = position === 'moved' ? citedPlace(target, cited) : { there: passage.text };
  const message = together(where, said, likely);
  const findings = [finding(`quote-${position}`, { ...details, message, found: there })];
  const changes = position === 'altered' ? changedWords(quote, passage.text) : undefined;
  return { position, cause, passage, changes, findings, at: { source, location } };
}

/** What the citation named, and the text that is really there. */
function citedPlace(target: CitationTarget, cited?: Source): { said: Phrase; there?: string } {
  if (Number.isNaN(target.index)) return { said: phrase('verify.names.no-index') };
  const { start, end } = target.range;
  const units = phrase(`verify.units.${target.unit}`);
  const range = Number.isNaN(start + end)
    ? phrase('verify.no-range', { units })
    : phrase('verify.range', { units, start, end });
  const named = { range, source: sourceName(target) };
  if (cited?.problem) return { said: phrase('verify.names.other-title', named) };
  if (!cited?.body) return { said: phrase('verify.names.absent', named) };
  if (cited.body.unit !== target.unit)
    return { said: phrase('verify.names.other-unit', { ...named, units }) };
  const there = cited.body.read(target.range);
  if (there !== undefined) return { said: phrase('verify.names', named), there: excerpt(there, 300) };
  const size = phrase(`verify.size.${target.unit}`, { size: cited.body.size });
  return { said: phrase('verify.names.past-end', { ...named, size }) };
}
