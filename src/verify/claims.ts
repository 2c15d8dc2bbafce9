import { cutAnswer, type Piece, touching } from '../claims/cut.ts';
import { divide } from '../claims/glue.ts';
import { plainWords } from '../claims/markup.ts';
import { isFrame, makesNoClaim } from '../claims/no-claim.ts';
import { checkClaim, evidenceOf, isVerbatim, type Support } from '../claims/support.ts';
import type { Span } from '../model/geometry.ts';
import type { Claim } from '../model/report.ts';
import type { Answer } from './answer.ts';
import { evidenceFinder } from './evidence.ts';
import type { Verdict } from './verdict.ts';

/** A claim, with what the later checks and its finding need. */
export interface Assessed {
  claim: Claim;
  /** What was judged: its text without markup and asides. */
  words: string;
  passages: string[];
  /** Some of its evidence could not be seen, so nothing can be called absent. */
  partial?: boolean;
  conflict?: Support['conflict'];
  judged?: boolean;
}

/** Cuts the answer into claims, and judges each against the passages cited for it. */
export function assessClaims(answer: Answer, verdicts: Verdict[]): Assessed[] {
  const { text } = answer;
  const cited = answer.citations.map((each) => each.span);
  const evidenceFor = evidenceFinder(verdicts);

  const assess = (piece: Piece, asides: Span[] = []): Assessed => {
    const { start, end, citations, form } = piece;
    const claim: Claim = { text: text.slice(start, end), span: { start, end }, status: 'uncited', citations };
    const words = plainWords(asides.length ? without(text, piece, asides) : claim.text);
    if (!citations.length) {
      if (piece.abstains) claim.status = 'abstention';
      else if (makesNoClaim(words, form)) claim.status = 'no-claim';
      return { claim, words, passages: [] };
    }
    const { evidence, passages, partial } = evidenceFor(citations);
    if (piece.abstains && !isVerbatim(words, evidence.text)) {
      claim.status = 'abstention';
      return { claim, words, passages };
    }
    const { status, score, reason, conflict } = passages.length
      ? checkClaim(words, evidence)
      : noEvidence(partial);
    if (
      status !== 'consistent' &&
      (form === 'code' || !conflict) &&
      isFrame(words, form) &&
      makesNoClaim(words, form)
    ) {
      claim.status = 'no-claim';
    } else if (status === 'weak' && partial) {
      claim.status = 'unchecked';
      claim.reason = 'Only part of the cited text can be seen, and that part does not show it.';
    } else {
      claim.status = status;
      if (score !== undefined) claim.score = score;
      if (reason) claim.reason = reason;
    }
    return { claim, words, passages, partial, conflict };
  };

  const assessed: Assessed[] = [];
  for (const piece of cutAnswer(text, answer.blocks, cited)) {
    if (!piece.citations.length || piece.abstains || piece.form === 'code') {
      assessed.push(assess(piece));
      continue;
    }
    const spans = piece.citations.map((index) => cited[index] as Span);
    const { uncited, asides } = divide(text, piece, spans, evidenceFor(piece.citations).evidence);
    if (!uncited.length) assessed.push(assess(piece, asides));
    else {
      for (const part of partsOf(text, piece, uncited)) {
        assessed.push(assess({ ...piece, ...part, citations: touching(text, cited, part) }, asides));
      }
    }
  }
  excuseRepeats(assessed);
  return assessed;
}

function noEvidence(partial: boolean): Support {
  if (partial) return { status: 'unchecked', reason: 'There is no cited text to compare it with.' };
  return { status: 'weak', score: 0, reason: 'Its citation is not in place, so it is not evidence.' };
}

function without(text: string, { start, end }: Span, holes: Span[]): string {
  let kept = '';
  let from = start;
  for (const hole of holes) {
    if (hole.start < start || hole.end > end) continue;
    kept += text.slice(from, hole.start);
    from = hole.end;
  }
  return (kept + text.slice(from, end)).replace(/^[\s*,:，：]+/, '');
}

/** A sentence in parts: each uncited clause, and what lies between them. */
function partsOf(text: string, sentence: Span, uncited: Span[]): Span[] {
  const edges = [sentence.start, ...uncited.flatMap(({ start, end }) => [start, end]), sentence.end];
  return edges.slice(1).flatMap((end, index) => {
    const part = text.slice(edges[index], end);
    const start = end - part.replace(/^[\s,;:—，；：]+/, '').length;
    const length = text
      .slice(start, end)
      .trimEnd()
      .replace(/[,;，；]$/, '').length;
    return /[\p{L}\p{N}]/u.test(part) ? [{ start, end: start + length }] : [];
  });
}

/** An uncited sentence is no fault when cited ones say all of it again. */
function excuseRepeats(assessed: Assessed[]): void {
  const uncited = assessed.filter(({ claim }) => claim.status === 'uncited');
  if (!uncited.length) return;
  const backed = assessed.filter(({ claim }) => claim.citations.length && claim.status !== 'abstention');
  if (!backed.length) return;
  const said = evidenceOf(backed.map(({ words }) => words));
  for (const { claim, words } of uncited) {
    const { status, signals } = checkClaim(words, said);
    if (
      status !== 'consistent' ||
      (signals &&
        (signals.words < 1 || signals.inSentence < 0.75 || signals.denied + signals.deniedThere > 0))
    )
      continue;
    claim.status = 'no-claim';
    claim.reason = 'It repeats a cited sentence.';
  }
}
