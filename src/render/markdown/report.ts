import type { Paragraph, PhrasingContent, RootContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { translated } from '../../model/messages/translate.ts';
import type { Report } from '../../model/report.ts';
import { excerpt } from '../../text/excerpt.ts';
import { marksOf } from '../answer/marks.ts';
import { parseAnswer } from '../answer/parse.ts';
import { placePins } from '../answer/pins.ts';
import { basisText, plainExcerpt } from '../basis.ts';
import { isSafeUrl } from '../markup.ts';
import type { Note } from '../notes.ts';
import { QUOTE_LENGTH } from '../parts.ts';
import { type Review, reviewOf } from '../review.ts';
import { withoutControls } from '../terminal/layout.ts';
import { SIGNS } from '../tone.ts';
import { bold, paragraph, portable, text } from './nodes.ts';
import { problemLine } from './problem.ts';

/** The answer with GFM footnotes. It is written from the tree, so whatever was text is escaped. */
export function markdown(report: Report, language?: string): string {
  const review = reviewOf(report, language, translated);
  const { words, notes, problems, bases, verdict } = review;
  const marks = marksOf<PhrasingContent[]>(review, {
    marker: ({ number, tone }) => [
      { type: 'footnoteReference', identifier: `${number}` },
      ...(tone === 'good' ? [] : [text(SIGNS[tone])]),
    ],
    flag: (flag) => [text(` (${SIGNS[flag.tone]} ${flag.text})`)],
  });
  const pins = marks.flatMap(({ at, mark }) => mark.map((node) => ({ at, node })));
  const decided = bases.map((each) => {
    const line = `${basisText(each, words)}${words.colon}“${plainExcerpt(each.claim.text, 80)}”`;
    return [paragraph(text([line, ...each.working].join(' · ')))];
  });
  const children: RootContent[] = [
    paragraph(bold(`${SIGNS[verdict.tone]} ${verdict.text}`), text(` · ${review.counts.join(' · ')}`)),
    ...review.notices.map((each): RootContent => ({ type: 'blockquote', children: [paragraph(bold(each))] })),
    ...placePins(parseAnswer(report.answer), report.answer, pins).children.flatMap((node) => portable(node)),
    ...titledList(
      words.secondLook,
      problems.map((each) => [problemLine(each, review)]),
    ),
    ...titledList(words.bases, decided),
  ];
  const written = toMarkdown(
    { type: 'root', children: [...children, ...notes.map((note) => definition(note, review))] },
    {
      bullet: '-',
      rule: '-',
      // A link whose text is ^1 would read as a marker.
      unsafe: [{ character: '^', before: '\\[' }],
      extensions: [gfmToMarkdown({ tablePipeAlign: false })],
      // Nothing defines a link, so a[1] needs no escape.
      handlers: {
        text: (node, _, state, info) => state.safe(node.value, info).replace(/\\(\[[\w ]+\])(?![:(])/g, '$1'),
      },
    },
  );
  // Markdown is often printed to a terminal.
  return withoutControls(written);
}

function titledList(title: string, items: Paragraph[][]): RootContent[] {
  const children = items.map((each) => ({ type: 'listItem' as const, children: each }));
  return items.length ? [paragraph(bold(title)), { type: 'list', spread: false, children }] : [];
}

function definition(
  { number, tone, verdict, title, place, quote, citation }: Note,
  { words }: Review,
): RootContent {
  const url = citation.passage?.url;
  const line = paragraph(
    ...(tone === 'good' ? [] : [bold(`${SIGNS[tone]} ${verdict}`), text(' ')]),
    isSafeUrl(url) ? { type: 'link', url, children: [text(title)] } : text(title),
    text(
      `${place && place !== url ? words.comma + place : ''}${quote && `${words.colon}“${excerpt(quote, QUOTE_LENGTH)}”`}`,
    ),
  );
  return { type: 'footnoteDefinition', identifier: `${number}`, children: [line] };
}
