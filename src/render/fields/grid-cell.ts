// What a table shows for a field: its value, its status, and the cause when it has no value.

import type { Field, Row } from '../../model/field.ts';
import { isAboutUnseenText } from '../../model/field.ts';
import type { Finding } from '../../model/finding.ts';
import { type Language, phrase, type Wording } from '../../model/messages/phrase.ts';
import { sayIn, translated } from '../../model/messages/translate.ts';
import { isInPlace } from '../../model/report.ts';
import type { Tone } from '../tone.ts';
import type { Cell } from '../view/view.ts';
import { wordsFor } from '../words/index.ts';
import { reasonIn, statusOf, valueText } from './cells.ts';

export function gridCell(row: Row, name: string, language: Language): Cell {
  const field = row.fields[name] as Field;
  const text = Object.hasOwn(row.data, name) ? valueText(row.data[name]) : doubtedText(field);
  return { text, ...standingOf(field, row, language) };
}

/** What the model wrote, while that is still in question. */
export function doubtedText({ status, raw, decision, items }: Field): string {
  return status === 'not-stated' || decision || items?.every((item) => item.decision) ? '' : (raw ?? '');
}

/** A value that was simply found has a tick and no status. */
export function standingOf(field: Field, row: Row, language: Language): Omit<Cell, 'text'> {
  const shown = (status: Wording, tone?: Tone, details?: string[]): Omit<Cell, 'text'> => ({
    status: sayIn(language)(status),
    tone,
    details,
  });
  const causes = (isCause: (finding: Finding) => boolean): string[] =>
    row.findings.filter(isCause).map((each) => translated(each.message, each.phrase, language));
  const { status, suggestion, decision, items } = field;
  if (decision || items?.some((item) => item.decision)) return shown(statusOf(field), decidedTone(field));
  if (status === 'found')
    return row.offline ? shown(phrase('extract.status.guessed'), 'unchecked') : { tone: 'good' };
  if (status === 'missing') {
    const failures = causes(({ rule }) => rule === 'extraction-failed');
    return isUnanswered(row) && failures.length
      ? shown(phrase('extract.status.unanswered'), 'error', failures)
      : shown(statusOf(field), 'error', [reasonIn(language, field) ?? '']);
  }
  const [cited] = field.citations;
  // Its value was not checked because its citation failed, and that is what fails the document.
  if (status === 'unchecked' && cited && !field.citations.some(isInPlace))
    return shown(wordsFor(language).position[cited.position], 'error');
  if (status !== 'not-stated') return shown(statusOf(field), toneOf(field));
  const unseen = causes(isAboutUnseenText);
  if (suggestion) return shown(phrase('extract.status.overlooked'), 'warning');
  if (unseen.length) return shown(phrase('extract.status.unseen'), 'warning', unseen);
  return shown(phrase(row.offline ? 'extract.status.not-found' : 'extract.status.unstated'));
}

const isUnanswered = ({ fields }: Row): boolean =>
  Object.values(fields).every(({ status, raw }) => status === 'missing' && raw === null);

const TONES: Record<string, Tone | undefined> = { found: 'good', unchecked: 'unchecked', partial: 'warning' };

function toneOf({ status, suggestion }: Field): Tone | undefined {
  return status === 'not-stated' ? suggestion && 'warning' : (TONES[status] ?? 'error');
}

function decidedTone(field: Field): Tone | undefined {
  const { status, decision, items } = field;
  if (decision?.correction)
    return TONES[decision.correction.status] ?? (decision.correction.value === null ? undefined : 'warning');
  if (decision) return decision.action === 'accept' && status !== 'not-stated' ? 'good' : undefined;
  if (!items) return toneOf(field);
  return items.map(decidedTone).every((tone) => !tone || tone === 'good') ? 'good' : 'warning';
}
