import type { FigureCheck } from '../figures/check.ts';
import { isChinese, withGrammar } from '../language/grammar.ts';
import { tokenize } from '../language/tokens.ts';
import { simplify } from '../language/zh/script.ts';
import type { TextPair } from '../model/reader.ts';
import type { Assertion, Evidence, Setting } from './claim.ts';
import { type Condition, closestSentence, conditionsOf } from './conditions.ts';
import { type Doubt, doubtAbout } from './doubts.ts';
import { oneLine, shareOf, sizeOf, termsOf } from './overlap.ts';
import { premiseOf } from './premise.ts';
import { type Selection, selectEvidence } from './select.ts';
import { surroundingsOf } from './surroundings.ts';

/** All that is known of one clause before the model has read it. */
export interface Query {
  /** The clause as the answer has it. */
  text: string;
  /** The clause is shown if any of these entails. */
  pairs: TextPair[];
  language: 'english' | 'other';
  read: Selection['read'];
  /** The share of its words that the premise has, or `undefined` across languages. */
  overlap: number | undefined;
  /** The share that the closest sentence alone has. */
  closeness: number;
  /** Of the evidence, in tokens. */
  size: number;
  doubt?: Doubt;
  dropped?: Condition;
}

/** A claim with this share of its words from one sentence is a copy of it, so what it lacks was left out. */
export const NEAR_COPY = 0.75;

const isEnglish = (text: string): boolean =>
  tokenize(text.slice(0, 600)).language === 'en' && !/[\u3400-\u9fff]{8}/.test(text);

/** Lays out some text and the passages for it, as the reader gets them. */
export function plainQuery(text: string, passages: string[], context = ''): Query {
  const terms = termsOf(text);
  const { premises, read } = selectEvidence(passages, terms);
  const premise = premises.join(' ');
  const isAcross = isChinese(text) !== isChinese(premise);
  const closest = closestSentence(premise, terms);
  return {
    text,
    pairs: premises.map((each) => pairOf(context + each, text)),
    language: isEnglish(text) && isEnglish(premise) ? 'english' : 'other',
    read,
    overlap: isAcross ? undefined : shareOf(terms, termsOf(context + premise)),
    closeness: closest.share,
    size: passages.reduce((sum, passage) => sum + sizeOf(passage), 0),
    doubt: isAcross ? undefined : doubtAbout(text, closest.text),
  };
}

/** Both scripts of Chinese are read as one, and a fragment ends as a sentence does, like the model's training data. */
export function pairOf(premise: string, hypothesis: string): TextPair {
  const sentence = oneLine(hypothesis).replace(/[\s,;:.，；：。]+$/, '');
  return { premise: simplify(premise), hypothesis: simplify(sentence) + (isChinese(sentence) ? '。' : '.') };
}

export function queryFor(
  text: string,
  evidence: Evidence[],
  figures: FigureCheck,
  { leadIn, nearby, text: whole }: Assertion,
  { question }: Setting,
): Query {
  const { context, passages } = premiseOf(evidence, text, question);
  const spelled = respelled(text, figures);
  const query = plainQuery(spelled, [...passages, ...workedOut(text, figures)], context);
  if (query.overlap === undefined) return { ...query, text };

  const terms = termsOf(text);
  const sentence = query.read
    ? query.pairs.map(({ premise }) => premise.slice(context.length))
    : evidence.map((each) => surroundingsOf(each).opening + each.text + surroundingsOf(each).ending);
  const conditions = conditionsOf(
    closestSentence(sentence.join('\n\n'), terms).text,
    terms,
    `${leadIn} ${nearby} ${whole}`,
  );
  const kept = conditions.filter(({ stated }) => stated === 'claim').length;
  const grammar = withGrammar(text);
  // A condition of the claim's own that matches none may be the lost one, in other words.
  const mayBeReworded = (grammar.text.match(grammar.condition)?.length ?? 0) > kept;
  const lost = mayBeReworded ? [] : conditions.filter(({ stated }) => stated === 'nowhere');
  // The reader sees one clause, so it is told of a condition that the answer states beside it.
  const beside = conditions.filter(({ stated }) => stated === 'nearby').map((each) => each.text);
  const withConditions = beside.length
    ? query.pairs.map(({ premise }) =>
        pairOf(premise, [...beside, spelled].join(isChinese(text) ? '，' : ', ')),
      )
    : [];
  return {
    ...query,
    text,
    pairs: [...query.pairs, ...withConditions],
    dropped: lost.find(({ isProviso }) => isProviso) ?? lost[0],
  };
}

/** The models cannot tell that two spellings are one figure. Our own code has, so they get the source's. */
export function respelled(text: string, figures: FigureCheck): string {
  return (figures.respelled ?? [])
    .toSorted((a, b) => b.claim.start - a.claim.start)
    .reduce(
      (rest, { claim, source }) =>
        isChinese(source) && !isChinese(text)
          ? rest
          : rest.slice(0, claim.start) + source + rest.slice(claim.end),
      text,
    );
}

function workedOut(text: string, { derived = [] }: FigureCheck): string[] {
  return derived.length
    ? [withGrammar(text).comesTo(derived.map(({ start, end }) => text.slice(start, end)).join(', '))]
    : [];
}
