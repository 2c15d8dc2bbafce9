import { shown } from '../../model/api.ts';
import { causeOf } from '../../model/causes.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { InPlace } from '../../sources/body.ts';
import { sourceName } from '../../sources/numbering.ts';
import { type Source, urlOf } from '../../sources/open.ts';
import { passageAt } from '../../sources/passage.ts';
import type { CitationTarget } from '../../sources/target.ts';
import type { CitedQuote, Verdict } from './verdict.ts';

/** A title that was replayed in history may have been cut to the API's limit. */
export function hasOtherTitle({ title }: CitationTarget, source: Source): boolean {
  if (typeof title !== 'string' || !title || !source.title) return false;
  return source.title !== title && !(title.length >= 250 && source.title.startsWith(title.slice(0, 240)));
}

/** The verdict on a quote that is in place. Its citation may still describe the source wrongly. */
export function placed(
  { raw, target, path, context }: CitedQuote,
  { position, location, cause }: InPlace,
  source: Source,
): Verdict {
  const findings: Finding[] = [];
  if (cause) {
    const { says, fix } = causeOf(cause);
    findings.push(
      finding('offset-unit', { message: phrase('verify.other-offsets', { cause: says }), path, fix }),
    );
  }
  if (hasOtherTitle(target, source)) {
    const message = phrase('verify.other-title', { source: sourceName(source) });
    findings.push(
      finding('title-mismatch', { message, path, found: `${source.title}`, expected: `${target.title}` }),
    );
  }
  if (source.kind === 'search_result' && raw.source && raw.source !== urlOf(source)) {
    const message = phrase('verify.other-address', { source: sourceName(source) });
    findings.push(
      finding('address-mismatch', { message, path, found: urlOf(source), expected: shown(raw.source) }),
    );
  }
  const passage = passageAt(source, location, context);
  return { position, cause, passage, findings, at: { source, location } };
}
