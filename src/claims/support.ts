import { align, type Conflict, type Indexed, indexed } from '../figures/alignment.ts';
import { read } from '../figures/read.ts';
import { checkValues } from '../figures/value-checks.ts';
import { type Token, wordsAt } from '../language/tokens.ts';
import { excerpt } from '../text/excerpt.ts';
import { matchesAt } from '../text/sentences.ts';
import { doubtAbout } from './doubts.ts';
import { lackingWords } from './lacking.ts';
import { type Signals, signalsOf } from './overlap.ts';
import { checkPhrases } from './phrase-checks.ts';
import { weights } from './weights.ts';

/** The passages cited for a claim. They are read once, and only if needed. */
export interface Evidence {
  text: string;
  reading(): Indexed;
  /** The title and the text just before, which tell what "it" is. */
  referents?: () => string;
}

export interface Support {
  status: 'consistent' | 'weak' | 'contradicted' | 'unchecked';
  /** From 0 to 1. A claim is consistent from 0.5 up. */
  score?: number;
  reason?: string;
  conflict?: Conflict;
  /** Present when the score decided the status. */
  signals?: Signals;
}

/** Far above any real quote or sentence. They bound the memory that a reading takes. */
export const EVIDENCE_LENGTH = 1_000_000;
const CLAIM_LENGTH = 50_000;

export function evidenceOf(passages: readonly string[], referents?: () => string): Evidence {
  const text = passages.length === 1 ? (passages[0] as string) : passages.join('\n\n');
  let cached: Indexed | undefined;
  const reading = (): Indexed => {
    cached ??= indexed(read(text.slice(0, EVIDENCE_LENGTH)));
    return cached;
  };
  return { text, reading, referents };
}

/** Does the evidence say what the claim says? Rules can find a conflict; they cannot prove support. */
export function checkClaim(claim: string, passages: readonly string[] | Evidence): Support {
  const evidence = 'reading' in passages ? passages : evidenceOf(passages);
  if (isVerbatim(claim, evidence.text)) return { status: 'consistent', score: 1 };
  if (claim.length > CLAIM_LENGTH) return { status: 'unchecked', reason: 'It is too long to be one claim.' };
  return compareReadings(indexed(read(claim)), evidence);
}

const OPENS = /(?<=^\s{0,9}|[.!?]\s{1,9}|[。！？]\s{0,9}|\n\n)/y;
const CLOSES = /[.;!](?:\s|$)|[。；！]|, (?!unless|except|but|if|only|provided|\d)|\s*$/y;
/** In a longer passage the search is left to the index, which is built once. */
const VERBATIM_LENGTH = 20_000;

/** The claim opens a sentence of the passage, and ends where a clause does. */
export function isVerbatim(claim: string, passage: string): boolean {
  const words = claim.slice(1, '.。'.includes(claim.at(-1) ?? ' ') ? -1 : undefined);
  const at =
    words && passage.length < Math.max(VERBATIM_LENGTH, 2 * claim.length) ? passage.indexOf(words, 1) : -1;
  if (at < 0 || passage.charAt(at - 1).toLowerCase() !== claim.charAt(0).toLowerCase()) return false;
  return matchesAt(OPENS, passage, at - 1) && matchesAt(CLOSES, passage, at + words.length);
}

function compareReadings(claim: Indexed, { reading, referents }: Evidence): Support {
  const evidence = reading();
  const values = checkValues(claim, evidence);
  const { language } = claim;
  const isForeign = language === 'other' || (language !== evidence.language && claim.words.length > 0);
  const alignments = isForeign ? [] : align(claim, evidence);
  const conflict = values.conflict ?? checkPhrases(alignments, claim, evidence);
  if (conflict) return { status: 'contradicted', score: 0, reason: conflict.reason, conflict };
  const lacking = lackingWords(claim, evidence, referents);
  if (isForeign && lacking.length) {
    const reason =
      language === evidence.language
        ? 'The rules read only English and Chinese.'
        : 'The passage is in another language.';
    return { status: 'unchecked', reason: `${reason} Only quantities were compared.` };
  }

  const lacks = (tokens: Token[]): string => `The cited text does not have ${listed(claim, tokens)}.`;
  if (!claim.words.length && !values.absent.length) {
    return claim.values.length
      ? { status: 'consistent', score: 1 }
      : { status: 'unchecked', reason: 'It has no words to compare.' };
  }
  const signals = signalsOf(claim, evidence, isForeign ? align(claim, evidence) : alignments, lacking);
  const score = scoreOf(signals, claim);
  const objection = values.absent.length
    ? lacks(values.absent)
    : doubtAbout(claim, evidence, alignments, lacking);
  if (objection) return { status: 'weak', score: rounded(score * 0.45), reason: objection };
  if (score >= 0.5) return { status: 'consistent', score: rounded(score), signals };
  const reason = lacking.length
    ? lacks(lacking)
    : 'The cited text has these words, but does not put them this way.';
  return { status: 'weak', score: rounded(score), reason, signals };
}

const rounded = (score: number): number => Math.floor(score * 100) / 100;

function scoreOf(signals: Signals, { language, words }: Indexed): number {
  const model = weights[language === 'zh' ? 'zh' : 'en'];
  let sum = model.bias;
  for (const name in signals) sum += signals[name as keyof Signals] * model[name as keyof Signals];
  // However long a claim is, the evidence has it when it has every word in the same order.
  const isCopied = words.length > 8 && signals.sharedRun === Math.log1p(words.length - 1);
  return Math.max(isCopied ? 0.9 : 0, 1 / (1 + Math.exp(-sum)));
}

/** The first few runs of neighbouring tokens, in quotes. */
function listed(claim: Indexed, tokens: Token[]): string {
  const runs: Token[][] = [];
  for (const token of tokens) {
    const run = runs.at(-1);
    if (run?.at(-1)?.index === token.index - 1 && run[0]?.clause === token.clause) run.push(token);
    else runs.push([token]);
  }
  const shown = runs.slice(0, 5).map((run) => `"${excerpt(wordsAt(claim, run), 40)}"`);
  return shown.join(', ') + (runs.length > 5 ? ' and more' : '');
}
