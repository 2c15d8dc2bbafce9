import { withoutOpener } from '../language/clauses.ts';
import { withGrammar } from '../language/grammar.ts';
import type { Span } from '../model/geometry.ts';
import { citationsTouching, cutAnswer, type Utterance } from './cut.ts';
import { addsFact } from './headline.ts';
import { plainWords } from './markup.ts';
import { isQuestion, makesNoClaim } from './no-claim.ts';
import { type Stretch, stretchesOf } from './parts.ts';
import { leadInAt, wholeSentence } from './wording.ts';

/** A sentence, item or row of an answer, or a clause of one that stands apart from the rest. */
export interface CutClaim extends Span {
  kind: 'fact' | 'reply' | 'abstention' | 'no-claim';
  /** Indexes of its citations. */
  citations: number[];
  /** As a whole sentence with no Markdown. */
  sentence: string;
  /** The clauses that are read one by one, each against its own citations. */
  parts: { text: string; citations: number[] }[];
  /** The heading above it, and its lead-in: the sentence with a colon that introduces its list. */
  leadIn: string;
  /** The lead-in alone. */
  introduction?: string;
  /** For an uncited clause, the citations of the rest of its sentence. */
  beside: number[];
}

/** The text blocks of an answer, and for each citation its block's span and what it quotes. */
export interface CitedAnswer {
  text: string;
  blocks: readonly Span[];
  citations: readonly { span: Span; raw: { cited_text?: unknown } }[];
}

/** Cuts an answer into claims, as a person would read them. */
export function claimsOf(answer: CitedAnswer): CutClaim[] {
  const { text, blocks, citations } = answer;
  const cited = citations.map(({ span }) => span);
  const utterances = cutAnswer(text, blocks, cited);
  return utterances.flatMap((utterance, index) => {
    const { start, end, form, abstains } = utterance;
    const written = text.slice(start, end);
    const above = [form === 'row' ? undefined : utterance.heading, utterance.leadIn].map((span) =>
      leadInAt(text, span),
    );
    const leadIn = [...new Set(above)].join(' ').trim();
    const sentence = wholeSentence(text, utterance);
    const parts = [{ text: sentence, citations: utterance.citations }];
    const whole: CutClaim = {
      start,
      end,
      kind: 'fact',
      citations: utterance.citations,
      sentence,
      parts,
      leadIn,
      introduction: above[1],
      beside: [],
    };
    if (abstains) return [{ ...whole, kind: 'abstention' }];
    // "**Respond fast.** You need to..." opens with a label, though it ends like a sentence.
    const shape = /^\*\*[^*]+\*\*$/.test(written) ? 'heading' : form;
    const next = utterances[index + 1];
    // A cited block may start with a heading or a question, although its citation is for the sentence after that.
    const isPassedThrough =
      (shape === 'heading' || isQuestion(written)) &&
      whole.citations.every((each) => next?.citations.includes(each));
    if (
      (!whole.citations.length || isPassedThrough) &&
      (isReadWith(text, utterance, next) ||
        (makesNoClaim(plainWords(written), shape, !!next) &&
          !(shape === 'heading' && addsFact(text, utterances, index))))
    )
      return [{ ...whole, kind: 'no-claim' }];
    if (!whole.citations.length || form !== 'prose') return [whole];
    const claims = splitOffUncited(answer, cited, utterance, whole);
    return [...replyIn(written, claims[0] as CutClaim), ...claims.slice(1)];
  });
}

/** Is this lead-in or table header checked as part of the cited claim under it? Then it is no claim of its own. */
function isReadWith(text: string, { start, end, form }: Utterance, next: Utterance | undefined): boolean {
  if (!next?.citations.length) return false;
  if (next.form === 'row') return form === 'heading' && next.heading?.start === start;
  return (
    next.leadIn?.start === start &&
    wholeSentence(text, next).startsWith(withoutOpener(leadInAt(text, { start, end })))
  );
}

/** The "Yes" of "Yes, pets are allowed" answers the question, which no passage mentions. So it is a separate claim. */
function replyIn(written: string, claim: CutClaim): CutClaim[] {
  const { text, reply } = withGrammar(written.slice(0, 40));
  const [opening = '', word = ''] = reply.exec(text) ?? [];
  if (!word || claim.end <= claim.start + opening.length) return [claim];
  const sentence = written.slice(text.indexOf(word), text.indexOf(word) + word.length);
  return [
    {
      ...claim,
      end: claim.start + opening.trimEnd().length - 1,
      kind: 'reply',
      sentence,
      citations: [],
      parts: [],
    },
    { ...claim, start: claim.start + opening.length },
  ];
}

/** Splits a cited sentence into its cited claim and one claim for each uncited fact in it. */
function splitOffUncited(
  { text, citations }: CitedAnswer,
  cited: readonly Span[],
  utterance: Utterance,
  whole: CutClaim,
): CutClaim[] {
  const blocks = [...new Set(utterance.citations.map((index) => cited[index] as Span))];
  const quotesOf = (block: number): unknown[] =>
    citationsTouching(text, cited, blocks[block] as Span).map((index) => citations[index]?.raw.cited_text);
  const stretches = stretchesOf(text, utterance, blocks, (a, b) =>
    quotesOf(a).some((quote) => quotesOf(b).includes(quote)),
  );
  if (!stretches.some(({ kind }) => kind === 'cited')) return [whole];

  const sentenceAt = (span: Span): string =>
    span.start === whole.start && span.end === whole.end
      ? whole.sentence
      : wholeSentence(text, utterance, span);
  const groups: Stretch[][] = [];
  for (const stretch of stretches) {
    const last = groups.at(-1);
    const isApart = stretch.kind === 'uncited' || last?.[0]?.kind === 'uncited';
    if (last && !isApart) last.push(stretch);
    else groups.push([stretch]);
  }
  return groups.map((group, index): CutClaim => {
    const start = index ? (group[0] as Span).start : whole.start;
    const end = index < groups.length - 1 ? (group.at(-1) as Span).end : whole.end;
    const parts = group
      .filter(({ kind }) => kind !== 'remark')
      .map((stretch) => ({
        text: sentenceAt(stretch),
        citations: stretch.kind === 'cited' ? citationsTouching(text, cited, stretch) : [],
      }));
    const own = groups.length > 1 ? [...new Set(parts.flatMap((part) => part.citations))] : whole.citations;
    return {
      ...whole,
      start,
      end,
      kind: parts.length ? 'fact' : 'no-claim',
      citations: own,
      sentence: sentenceAt({ start, end }),
      parts,
      beside: own.length ? [] : whole.citations,
    };
  });
}
