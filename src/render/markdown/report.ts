import type { Nodes, Paragraph, PhrasingContent, RootContent, Text } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { translated } from '../../model/messages/translate.ts';
import type { Report } from '../../model/report.ts';
import { excerpt } from '../../text/excerpt.ts';
import { marksOf } from '../answer/marks.ts';
import { parseAnswer } from '../answer/parse.ts';
import { placePins } from '../answer/pins.ts';
import { basisText, plainExcerpt } from '../basis.ts';
import type { Explained } from '../explain.ts';
import { isSafeUrl } from '../markup.ts';
import type { Note } from '../notes.ts';
import { QUOTE_LENGTH } from '../parts.ts';
import { subjectOf } from '../problem-parts.ts';
import { findingsIn } from '../problems.ts';
import { type Review, reviewOf } from '../review.ts';
import { withoutControls } from '../terminal/layout.ts';
import { SIGNS, toneOf } from '../tone.ts';
import type { Words } from '../words/index.ts';

const text = (value: string): Text => ({ type: 'text', value });
const paragraph = (...children: PhrasingContent[]): Paragraph => ({ type: 'paragraph', children });
const bold = (value: string): PhrasingContent => ({ type: 'strong', children: [text(value)] });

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
  const items = problems.map((problem) => [
    paragraph(
      ...findingsIn(problem).flatMap((each, index) => [
        ...(index ? [text(' ')] : []),
        ...told(each, index ? '' : subjectOf(problem, review), words),
      ]),
    ),
  ]);
  const decided = bases.map((each) => {
    const line = `${basisText(each, words)}${words.colon}“${plainExcerpt(each.claim.text, 80)}”`;
    return [paragraph(text([line, ...each.working].join(' · ')))];
  });
  const children: RootContent[] = [
    paragraph(bold(`${SIGNS[verdict.tone]} ${verdict.text}`), text(` · ${review.counts.join(' · ')}`)),
    ...review.notices.map((each): RootContent => ({ type: 'blockquote', children: [paragraph(bold(each))] })),
    ...placePins(parseAnswer(report.answer), report.answer, pins).children.flatMap((node) => portable(node)),
    ...titledList(words.secondLook, items).flatMap((node) => portable(node)),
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

/** One finding, as one run of text. */
function told(finding: Explained, subject: string, words: Words): PhrasingContent[] {
  const { severity, label, reason, sides, technical, advice } = finding;
  const oneLine = (value: string): Text => text(value.replace(/\s+/g, ' '));
  const compared = sides.flatMap(({ label, runs, from }) => [
    text(` ${label}${from ? words.aside(from) : ''}${words.colon}“`),
    ...runs.flatMap((run) =>
      !run.text
        ? []
        : run.stressed && run.text.trim()
          ? bold(excerpt(run.text, QUOTE_LENGTH))
          : oneLine(run.text),
    ),
    text('”'),
  ]);
  const more = words.sentences(technical, advice);
  return [
    bold(`${SIGNS[toneOf(severity)]} ${label}`),
    text(` ${subject && `“${subject}” `}${excerpt(reason, QUOTE_LENGTH)}`),
    ...compared,
    ...(more ? [text(` ${excerpt(more, QUOTE_LENGTH)}`)] : []),
  ];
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

const isWord = (node: Nodes | undefined, edge: RegExp): boolean =>
  node?.type === 'text' && edge.test(node.value);

/** Turns images into links and unsafe links into text, and keeps Chinese bold readable to any GFM parser. */
function portable(node: RootContent, inLink = false): RootContent[] {
  if (node.type === 'image')
    return portable({ type: 'link', url: node.url, children: [text(node.alt || node.url)] }, inLink);
  if (!('children' in node)) return [node];
  const flat = (node.children as RootContent[]).flatMap((child) =>
    portable(child, inLink || node.type === 'link'),
  );
  // Plain GFM does not close **违约金：**按日 without a space.
  const children = flat.flatMap((child, index): RootContent[] => {
    // At the start of a line, [^1]: would define the footnote.
    const previous = flat[index - 1];
    const startsLine = !previous || previous.type === 'break' || isWord(previous, /(^|\n)\s*$/);
    if (child.type === 'footnoteReference' && startsLine && isWord(flat[index + 1], /^:/))
      return [child, text(' ')];
    if (child.type !== 'strong' && child.type !== 'emphasis') return [child];
    const before = isWord(flat[index - 1], /[\p{L}\d]$/u) && isWord(child.children[0], /^[\p{P}\p{S}]/u);
    const after = isWord(flat[index + 1], /^[\p{L}\d]/u) && isWord(child.children.at(-1), /[\p{P}\p{S}]$/u);
    return [...(before ? [text(' ')] : []), child, ...(after ? [text(' ')] : [])];
  });
  return node.type === 'link' && (inLink || !isSafeUrl(node.url))
    ? children
    : [{ ...node, children } as RootContent];
}
