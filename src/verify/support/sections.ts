// "Section 99 says ..." is taken off a claim before it is read, so the section is checked here.

import { oncePer } from '../../language/recent.ts';
import { type SectionOpening, sectionOpenings, sectionsNamed } from '../../language/sections.ts';
import { CitetrailError } from '../../model/error.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import type { Location } from '../../sources/body.ts';
import type { Source } from '../../sources/open.ts';
import type { Verdict } from '../position/verdict.ts';
import { inDigits, openSectionsAfter } from './outline.ts';

/** How far before a passage its section's number is looked for. */
const REACH = { characters: 20_000, pages: 6 };
/** A section that is named this shortly before a passage may be what the passage is about. */
const NEAR = 300;

function textBefore({ body }: Source, location: Location): string {
  const near =
    location.textAround?.(REACH.characters).before ?? location.around(REACH.characters).before.join('');
  if (body?.unit !== 'page') return near;
  const { start } = location.range;
  try {
    return `${body.read({ start: Math.max(1, start - REACH.pages), end: start }) ?? ''}\n${near}`;
  } catch (error) {
    // A damaged page shows no numbers.
    if (error instanceof CitetrailError) return near;
    throw error;
  }
}

interface PassageSections {
  /** The numbers of the sections that it lies in. */
  within: string[];
  /** The numbers in `within`, and those of the sections that the passage refers to. */
  known: string[];
}

/** Many sentences can share one citation. */
const sectionsOf = oncePer(({ passage, at }: Verdict): PassageSections => {
  const text = passage?.text ?? '';
  const before = at ? textBefore(at.source, at.location) : '';
  const start = before.length + text.search(/[\p{L}\p{N}§]|$/u);
  let open: SectionOpening[] = [];
  const inside: string[] = [];
  for (const each of sectionOpenings(before + text)) {
    const opening = { ...each, number: inDigits(each.number) };
    if (each.at <= start) open = openSectionsAfter(open, opening);
    else inside.push(opening.number);
  }
  const outline = open.map(({ number }) => number);
  // In a text with no numbered sections, a section that it names belongs to something else, such as a law. So a
  // mention counts from further back.
  const lead = outline.length ? before.slice(-NEAR) : before;
  const opensInLead = sectionOpenings(lead).map(({ number }) => inDigits(number));
  const mentioned = (of: unknown): string[] => sectionsNamed(`${of}`).map(({ number }) => inDigits(number));
  const within = [...outline, ...inside];
  const known = [
    ...within,
    // Paragraph "2." of "Article 4" is also called 4.2.
    outline.slice(-2).join('.'),
    ...[text, passage?.title, passage?.place, at?.source.block.context].flatMap(mentioned),
    ...mentioned(lead).filter((number) => !opensInLead.includes(number)),
  ];
  return { within, known };
});

/** A claim as it is written, and the sentence with a colon that introduces its list. */
export interface WrittenClaim {
  text: string;
  introduction?: string;
}

/** Why the cited passages do not show the section that a claim names, if they do not. */
export function wrongSection(
  { text, introduction = '' }: WrittenClaim,
  cited: readonly Verdict[],
): Phrase | undefined {
  const own = sectionsNamed(text);
  const named = own.length ? own : sectionsNamed(introduction);
  if (!named.length) return undefined;
  const sections = cited.map(sectionsOf);
  const known = sections.flatMap((each) => each.known);
  // A passage of 4.2 is in section 4 too.
  const [wrong, ...more] = named.filter(
    ({ number }) => !known.some((each) => `${each}.`.startsWith(`${inDigits(number)}.`)),
  );
  // An introduction may name several sections, of which each item needs only one.
  if (!wrong || (!own.length && more.length + 1 < named.length)) return undefined;
  const within = sections.flatMap((each) => each.within.toSorted((a, b) => b.length - a.length).slice(0, 1));
  return within.length
    ? phrase('verify.reason.other-section', { named: wrong.words, numbers: [...new Set(within)] })
    : phrase('verify.reason.no-section', { named: wrong.words });
}
