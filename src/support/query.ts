import type { FigureCheck, SpelledOut } from '../figures/check.ts';
import { isChinese } from '../language/grammar.ts';
import { tokenize } from '../language/tokens.ts';
import { simplify } from '../language/zh/script.ts';
import type { Span } from '../model/geometry.ts';
import type { TextPair } from '../model/reader.ts';
import { HAN, hasHan } from '../text/han.ts';
import { withoutStop } from '../text/sentences.ts';
import type { Evidence } from './claim.ts';
import { type Concerns, NO_CONCERNS } from './concerns.ts';
import { type Overlap, oneLine, overlapOf, termsOf, tokenCount } from './overlap.ts';
import { premiseOf } from './premise.ts';
import { type PickedEvidence, selectEvidence } from './select.ts';

/** All that is known of one clause before the model has read it. */
export interface Query extends Concerns {
  /** The clause as the answer has it. */
  text: string;
  /** The clause is supported if the premise of any one of these implies its hypothesis. */
  pairs: TextPair[];
  language: 'english' | 'other';
  read: PickedEvidence['read'];
  /** Absent when the clause and its evidence are in different languages, and so share no words. */
  overlap?: Overlap;
  /** The length of the evidence, in tokens. */
  size: number;
  /** The hypothesis has a sum or a value in brackets. */
  isSpelledOut?: boolean;
}

/** Of a longer question, the end is read. */
const QUESTION_LENGTH = 300;

const CHINESE_PHRASE = new RegExp(`[${HAN}]{8}`);

const isEnglish = (text: string): boolean =>
  tokenize(text.slice(0, 600)).language === 'en' && !CHINESE_PHRASE.test(text);

/** Lays out some text and the passages for it, as the reader gets them. */
export function plainQuery(text: string, passages: string[], context = ''): Query {
  const terms = termsOf(text);
  const { premises, shared, read } = selectEvidence(passages, terms);
  const premise = premises.join(' ');
  const isAcross = isChinese(text) !== isChinese(premise);
  return {
    ...NO_CONCERNS,
    text,
    pairs: premises.map((each) => pairOf(context + each, text)),
    language: isEnglish(text) && isEnglish(premise) ? 'english' : 'other',
    read,
    overlap: isAcross ? undefined : overlapOf(text, termsOf(context + premise), shared),
    size: passages.reduce((sum, passage) => sum + tokenCount(passage), 0),
  };
}

/** Makes a pair look like the model's training data: simplified Chinese, and a full stop after the claim. */
export function pairOf(premise: string, hypothesis: string): TextPair {
  return { premise: simplify(premise), hypothesis: simplify(withStop(hypothesis)) };
}

export function withStop(text: string): string {
  const sentence = withoutStop(oneLine(text)).replace(/[:：]$/, '');
  return sentence + (isChinese(sentence) ? '。' : '.');
}

/** Lays out a claim with its sums in brackets. The question is part of the premise, since it tells the user's case. */
export function spelledOutQuery({ text, quotes }: SpelledOut, claim: string, question: string): Query {
  const { context, passages } = premiseOf(quotes, claim, question);
  const query = plainQuery(text, [...passages, question.slice(-QUESTION_LENGTH)], context);
  // A sum or a question may hide the language, and must not call for the other model.
  return { ...query, text: claim, language: plainQuery(claim, passages).language, isSpelledOut: true };
}

export function queryFor(
  text: string,
  evidence: Evidence[],
  figures: FigureCheck,
  concerns: Concerns,
  question: string,
): Query {
  if (figures.workedOut) return { ...spelledOutQuery(figures.workedOut, text, question), ...concerns };
  const { context, passages } = premiseOf(evidence, text, question);
  const spelled = respelled(text, figures);
  const query = plainQuery(spelled, passages, context);
  // The reader sees one clause, so it is also asked with the conditions that the answer states beside it.
  const withConditions = [...concerns.beside, spelled].join(isChinese(text) ? '，' : ', ');
  const more = concerns.beside.length
    ? query.pairs.map(({ premise }) => pairOf(premise, withConditions))
    : [];
  return { ...query, ...concerns, text, pairs: [...query.pairs, ...more] };
}

/** Rewrites the claim's figures as the source spells them. The model cannot tell that two spellings are one figure. */
export function respelled(text: string, figures: FigureCheck): string {
  // A spelling is not taken if it would drop the claim's unit, or bring in words of another language.
  const fits = ({ claim, source }: { claim: Span; source: string }): boolean =>
    (isChinese(text) ? !/[a-z]{3}/i.test(source) : !hasHan(source)) &&
    (/[^\d\s.,]/.test(source) || !/[^\d\s.,]/.test(text.slice(claim.start, claim.end)));
  return (figures.respelled ?? [])
    .filter(fits)
    .sort((a, b) => b.claim.start - a.claim.start)
    .reduce((rest, { claim, source }) => rest.slice(0, claim.start) + source + rest.slice(claim.end), text);
}
