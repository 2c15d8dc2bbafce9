import type { Finding } from '../model/finding.ts';
import type { Span } from '../model/geometry.ts';
import type { Passage, Report } from '../model/report.ts';
import type { RuleId } from '../model/rules/index.ts';
import { findWords, type Run, stressedRuns } from './stress.ts';
import type { Words } from './words/index.ts';

/** A finding, told to a reader who is not an engineer. */
export interface Explained extends Finding {
  /** A word or two. */
  label: string;
  /** What is wrong, in plain sentences. */
  reason: string;
  /** Two texts to compare, such as a quote and its source. */
  sides: Side[];
  /** The finding's own message, when it says more than `reason` in an engineer's terms. */
  technical?: string;
  /** What to do, or a passage that might back the sentence. */
  advice?: string;
  /** `expected` and `found` are the very words of the answer and the source that conflict. */
  conflict: boolean;
}

export interface Side {
  label: string;
  runs: Run[];
  /** The source and the place that the text is from. */
  from?: string;
}

const WORD_CONFLICTS: RuleId[] = [
  'quantity-conflict',
  'negation-conflict',
  'direction-conflict',
  'party-conflict',
];
/** Their messages only repeat the sentence and the claim's reason. */
const STATUSES: RuleId[] = ['judged-conflict', 'weak-support', 'uncited-claim', 'cited-abstention'];

type Checks = Pick<Report, 'claims' | 'citations'>;

/** `report` is absent for a finding that belongs to none. */
export function explain(finding: Finding, words: Words, report?: Checks): Explained {
  const { rule, severity, message, fix } = finding;
  const [label = words.severity[severity], gist] = words.rules[rule] ?? [];
  const claim = report?.claims[finding.claim ?? -1];
  const conflict = WORD_CONFLICTS.includes(rule);
  const told = {
    ...finding,
    label,
    conflict,
    advice: fix && words.nextStep + words.colon + fix,
    sides: sidesOf(finding, words, report),
  };
  if (!gist || !report) return { ...told, reason: message };
  if (claim && STATUSES.includes(rule))
    return { ...told, reason: words.sentences(gist, claim.reason), sides: [], advice: fix };
  const isSaid = conflict || (rule === 'conflicting-sources' && claim?.disagreeing) || message === gist;
  return { ...told, reason: gist, technical: isSaid ? undefined : message };
}

function sidesOf(
  { rule, expected, found, claim = -1, citation = -1 }: Finding,
  words: Words,
  report?: Checks,
): Side[] {
  const side = (label: string, text?: string, stressed: Span[] = []): Side[] =>
    text ? [{ label, runs: stressedRuns(text, stressed) }] : [];
  const source = (label: string, passage: Passage | undefined, value?: string): Side[] => {
    if (!passage) return side(label, value);
    const runs = stressedRuns(passage.text, [findWords(passage.text, value) ?? []].flat());
    return [{ label, runs, from: passage.title + words.comma + passage.place }];
  };
  const { passage, raw, changes } = report?.citations[citation] ?? {};
  const [ours, theirs] = sideLabels(rule, words);
  if (rule === 'conflicting-sources')
    return [...source(ours, passage, expected), ...source(theirs, report?.claims[claim]?.disagreeing, found)];
  if (rule === 'quote-altered' && passage && changes?.length)
    return [
      ...side(
        ours,
        String(raw?.cited_text),
        changes.map((each) => each.quote),
      ),
      ...side(
        theirs,
        passage.text,
        changes.map((each) => each.passage),
      ),
    ];
  // The words of a moved quote are right, so there is nothing to compare.
  if (rule === 'quote-moved' || !expected) return [];
  return [...side(ours, expected), ...side(theirs, found)];
}

/** Whose words a finding's `expected` and `found` are. */
export function sideLabels(rule: RuleId, words: Words): [expected: string, found: string] {
  if (WORD_CONFLICTS.includes(rule) || STATUSES.includes(rule)) return [words.answerSays, words.sourceSays];
  if (rule === 'conflicting-sources') return [words.citedSource, words.otherSource];
  if (rule === 'recording-stale') return [words.recorded, words.now];
  if (rule === 'quote-altered') return [words.quoted, words.sourceSays];
  return /^quote-/.test(rule) ? [words.quoted, words.citedPlaceSays] : [words.expected, words.found];
}
