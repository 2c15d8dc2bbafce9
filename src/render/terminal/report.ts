import { phrase } from '../../model/messages/phrase.ts';
import { sayIn, translated } from '../../model/messages/translate.ts';
import { type CheckedCitation, isInPlace, type Report } from '../../model/report.ts';
import { excerpt } from '../../text/excerpt.ts';
import { marksOf } from '../answer/marks.ts';
import { basisText, plainExcerpt } from '../basis.ts';
import type { Note } from '../notes.ts';
import { findingsIn } from '../problems.ts';
import { type Review, reviewOf } from '../review.ts';
import type { Tone } from '../tone.ts';
import { findingsToText } from './findings.ts';
import { harmless, type Palette, pad, palette, type TerminalOptions, wrap } from './layout.ts';
import { paintOf, TERMINAL_SIGNS } from './outcome.ts';
import { underHeadline } from './view.ts';

/** The outcome, the problems, the answer with its markers, what decided each claim, the sources, and the counts. */
export function reportToText(
  report: Report,
  options: TerminalOptions & { answerShown?: boolean } = {},
): string {
  const { columns = 100, language = 'en' } = options;
  const [colors, say] = [palette(options.color), sayIn(language)];
  const review = reviewOf(report, language, translated);
  const { outcome, counts, problems, notes, noteOf, words } = review;
  const section = (title: string, body: string): string => body && `${colors.bold(title)}\n${body}`;
  const remarks = review.report.findings.filter((each) => each.severity === 'note');
  const findings = findingsToText(
    [...problems.flatMap(findingsIn), ...remarks],
    options,
    ({ citation = -1 }) => {
      const note = noteOf[citation];
      return note && marker(note, colors);
    },
  );
  const answer = options.answerShown ? '' : markedAnswer(review, colors).trim();
  const parts = [
    report.question ? colors.dim(wrap(harmless(excerpt(report.question, 200)), '', columns)) : '',
    section(say(phrase(`render.heading.${problems.length ? 'problems' : 'notes'}`)), findings),
    section(
      say(phrase(`render.heading.${report.complete ? 'answer' : 'incomplete'}`)),
      answer && wrap(answer, '  ', columns),
    ),
    section(say(phrase('render.heading.claims')), basisLines(review, colors, columns)),
    section(words.sources, notes.map((note) => sourceEntry(note, review, colors, columns)).join('\n')),
  ];
  const notices = report.origin?.offline ? [say(phrase('render.offline'))] : [];
  return underHeadline({ language, outcome, title: report.origin?.name, counts, notices }, parts, options);
}

/** "[1]" for a sound citation. Any other carries its sign, so that colour is not needed. */
function marker({ number, tone }: { number: number; tone: Tone }, colors: Palette): string {
  return paintOf(tone, colors)(`[${number}${tone === 'good' ? '' : TERMINAL_SIGNS[tone]}]`);
}

/** For an answer that is still being written, of which only the citations' positions are known. */
export function markerOf(citation: CheckedCitation, number: number, colors: Palette): string {
  const tone = isInPlace(citation) ? 'good' : citation.position === 'unchecked' ? 'unchecked' : 'error';
  return marker({ number, tone }, colors);
}

/** Claims that were decided alike stand together, so that a model is named once. */
function basisLines({ bases, words }: Review, { dim }: Palette, columns: number): string {
  const groups = new Map<string, string[]>();
  for (const each of bases) {
    const heading = harmless(basisText(each, words));
    const lines = groups.get(heading) ?? [dim(wrap(heading, '  ', columns))];
    lines.push(wrap(harmless(plainExcerpt(each.claim.text, 90)), '    ', columns));
    lines.push(...each.working.map((sum) => wrap(harmless(sum), '      ', columns)));
    groups.set(heading, lines);
  }
  return [...groups.values()].flat().join('\n');
}

function markedAnswer(review: Review, colors: Palette): string {
  const { answer } = review.report;
  const marks = marksOf(review, {
    marker: (note) => marker(note, colors),
    flag: ({ tone, text }) => ` ${paintOf(tone, colors)(`‹${text}›`)}`,
  });
  // A mark goes before the space that ends its sentence.
  const placed = marks.map(({ at, mark }) => ({ at: answer.slice(0, at).trimEnd().length, mark }));
  let [text, done] = ['', 0];
  for (const { at, mark } of placed.sort((a, b) => a.at - b.at)) {
    text += harmless(answer.slice(done, at)) + mark;
    done = at;
  }
  return text + harmless(answer.slice(done));
}

/** A quote in its place shows nothing about the claim, so it gets a tick only in an answer that passed. */
function sourceEntry(note: Note, review: Review, colors: Palette, columns: number): string {
  const { number, tone, verdict, title, place, quote } = note;
  const paint = paintOf(tone, colors);
  const sign = tone === 'good' && review.verdict.tone !== 'good' ? '•' : TERMINAL_SIGNS[tone];
  const name = colors.bold(harmless(title)) + (place ? review.words.comma + harmless(place) : '');
  const lines = [
    wrap(`${paint(`${sign} ${verdict}`)}  ${name}`, `  ${paint(pad(`[${number}]`, 5))}`, columns),
  ];
  if (quote) lines.push(wrap(`“${harmless(excerpt(quote, 320))}”`, ' '.repeat(9), columns));
  return lines.join('\n');
}
