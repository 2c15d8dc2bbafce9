import { CitetrailError } from '../../model/error.ts';
import { isInPlace } from '../../model/report.ts';
import type { Source } from '../../sources/open.ts';
import { type Evidence, plainEvidence } from '../../support/claim.ts';
import type { Verdict } from '../position/verdict.ts';

/** Parties and terms are defined within this many characters of a source's start. */
const OPENING = 3000;

function openingOf({ body }: Source): string {
  if (body?.unit !== 'page') return body?.text().slice(0, OPENING) ?? '';
  try {
    return body.read({ start: 1, end: 2 })?.slice(0, OPENING) ?? '';
  } catch (error) {
    // A damaged first page has no definitions to offer, and the cited page may be sound.
    if (error instanceof CitetrailError) return '';
    throw error;
  }
}

/** The evidence that each citation gives, if any. Citations of one passage share an object, so it is read only once. */
export function evidenceOf(verdicts: Verdict[]): (Evidence | undefined)[] {
  const sources = new Map<Source, NonNullable<Evidence['source']> & { passages: Map<string, Evidence> }>();
  return verdicts.map((verdict) => {
    const { position, passage, at } = verdict;
    if (!passage?.text.trim()) return undefined;
    // A web quote is evidence too, since no page exists to check it against. Its cut may fall inside a word or number.
    if (position === 'unchecked') {
      const text = passage.clipped ? passage.text.replace(/[\w$.,]{0,30}\.\.\.$/, '') : passage.text;
      return { ...plainEvidence(text), title: passage.title };
    }
    if (!at || !isInPlace(verdict)) return undefined;
    const source = sources.get(at.source) ?? { opening: () => openingOf(at.source), passages: new Map() };
    sources.set(at.source, source);
    const key = `${passage.range?.start} ${passage.text}`;
    const evidence: Evidence = source.passages.get(key) ?? {
      text: passage.text,
      title: at.source.title ?? undefined,
      source,
      around(length) {
        if (at.location.textAround) return at.location.textAround(length);
        const { before, after } = at.location.around(length);
        return { before: before.join(''), after: after.join('') };
      },
    };
    source.passages.set(key, evidence);
    return evidence;
  });
}

/** Part of the cited text cannot be seen, so a claim that the rest does not show may still be right. */
export const isHidden = ({ position, passage }: Verdict): boolean =>
  position === 'unchecked' && (!passage || !!passage.clipped);
