// The stored form of decisions: making a line, and reading one back.

import { isRecord } from '../model/api.ts';
import type { Decided, Decision, DecisionLine, Subject, Undo } from '../model/decision.ts';
import { CitetrailError, located } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import { parseJson } from '../text/json.ts';
import type { Ledger } from './ledger.ts';
import { keyOf } from './subject.ts';

const stamp = (by: string): Omit<Undo, 'action' | 'undoes'> => ({
  formatVersion: 1,
  id: crypto.randomUUID(),
  at: new Date().toISOString(),
  by,
});

/** It overrules all that the ledger has on the subject. `lapsed` are the decisions that it follows up. */
export function newDecision(
  ledger: Ledger,
  { subject, status, lapsed = [] }: { subject: Subject; status: string; lapsed?: readonly Decision[] },
  { by, action, reason, correction }: Omit<Decided, 'at'>,
): Decision {
  const idsOf = (all: readonly Decision[]): string[] | undefined =>
    all.length ? all.map(({ id }) => id) : undefined;
  const [replaces, follows] = [ledger.history(keyOf(subject)), lapsed].map(idsOf);
  return { ...stamp(by), action, reason, ...subject, status, correction, replaces, follows };
}

export function newUndo(undoes: string, by: string): Undo {
  return { ...stamp(by), action: 'undo', undoes };
}

/** Both sides of a conflict are wanted, so git's markers are passed over like blank lines. */
const NO_ENTRY = /^(?:\s*$|([<=>|])\1{6}(?:\s|$))/;

/** A damaged line is refused, never skipped: it may be the one that rejects something. */
export function parseLines(text: string, name: string): DecisionLine[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    try {
      // Files that were joined have a byte order mark in the middle.
      return NO_ENTRY.test(line) ? [] : lineFrom(parseJson(line.trim()));
    } catch (error) {
      throw located(`${name}:${index + 1}`, error);
    }
  });
}

const isText = (value: unknown): value is string => typeof value === 'string';
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);

function lineFrom(value: unknown): DecisionLine {
  const line = isRecord(value) ? value : {};
  if (typeof line.formatVersion === 'number' && line.formatVersion > 1) {
    throw new CitetrailError('invalid-decisions', phrase('review.version', { version: line.formatVersion }), {
      next: phrase('review.version.next'),
    });
  }
  const wrong = Object.entries(membersOf(line)).find(([, isRight]) => !isRight)?.[0];
  if (!wrong) return value as DecisionLine;
  throw new CitetrailError('invalid-decisions', phrase('review.not-a-decision', { member: wrong }), {
    next: phrase('review.not-a-decision.next'),
  });
}

function membersOf(line: Record<string, unknown>): Record<string, boolean> {
  const { action, correction, field = '', within = '', replaces = [], follows = [] } = line;
  const { passage } = Object(correction);
  const texts = (...names: string[]): Record<string, boolean> =>
    Object.fromEntries(names.map((name) => [name, isText(line[name])]));
  const shared = {
    formatVersion: line.formatVersion === 1,
    ...texts('id', 'by'),
    at: isText(line.at) && !Number.isNaN(Date.parse(line.at)),
  };
  if (action === 'undo') return { ...shared, ...texts('undoes') };
  return {
    ...shared,
    action: action === 'accept' || action === 'reject' || action === 'correct',
    kind: line.kind === 'claim' || line.kind === 'field',
    ...texts('reason', 'scope', 'text', 'status'),
    field: isText(field),
    within: isText(within),
    quotes: isTexts(line.quotes),
    replaces: isTexts(replaces),
    follows: isTexts(follows),
    correction:
      action === 'correct'
        ? isRecord(correction) && isTexts([correction.text, correction.status])
        : !correction,
    'correction.passage': !passage || isTexts([passage.text, passage.place]),
  };
}
