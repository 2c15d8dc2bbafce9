import type { Paragraph, PhrasingContent, Text } from 'mdast';
import { excerpt } from '../../text/excerpt.ts';
import type { Explained } from '../explain.ts';
import { QUOTE_LENGTH } from '../parts.ts';
import { subjectOf } from '../problem-parts.ts';
import { findingsIn, type Problem } from '../problems.ts';
import type { Review } from '../review.ts';
import { SIGNS, toneOf } from '../tone.ts';
import type { Words } from '../words/index.ts';
import { bold, paragraph, portable, text } from './nodes.ts';

/** All that is wrong with one sentence, as one line. `after` ends the line. */
export function problemLine(problem: Problem, review: Review, ...after: PhrasingContent[]): Paragraph {
  const findings = findingsIn(problem).flatMap((each, index) => [
    ...(index ? [text(' ')] : []),
    ...told(each, index ? '' : subjectOf(problem, review), review.words),
  ]);
  return portable(paragraph(...findings, ...after))[0] as Paragraph;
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
