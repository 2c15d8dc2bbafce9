import type { Document } from '../../model/document.ts';
import { CitetrailError } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { SearchIndex } from '../../search/index.ts';
import { escapeRegExp } from '../../text/patterns.ts';
import { type CaseKind, type DocumentForm, MODES, type RunMode } from '../report.ts';
import { loadSuiteDocument, type Shelved } from './documents.ts';
import { listed } from './listed.ts';
import { clipped, Mistake, suggest } from './mistake.ts';
import type { Suite, SuiteCase } from './shape.ts';

/** A case with every default filled in. */
export interface PlannedCase
  extends Pick<SuiteCase, 'id' | 'question' | 'history' | 'instruction' | 'expect' | 'input' | 'rules'> {
  kind: CaseKind;
  /** The documents that the case itself lists. */
  sides: readonly string[];
  shelf: readonly Shelved[];
  forms: readonly InForm[];
  modes: readonly RunMode[];
  strictParity: boolean;
}

/** `form` is undefined when the documents are sent as they came. */
interface InForm {
  form?: DocumentForm;
  documents: readonly Document[];
  search?: SearchIndex['search'];
}

const unique = <T>(items: readonly T[]): readonly T[] => (items.length > 1 ? [...new Set(items)] : items);

export async function planCases(
  suite: Suite,
  folder: string,
  filter: readonly string[],
): Promise<PlannedCase[]> {
  const { documents = {} } = suite;
  const chosen = filter.length ? select(suite.cases, filter) : undefined;
  const shelved = new Map<string, Shelved>();
  // Most cases send the same documents in the same forms.
  const known = new Map<string, Pick<PlannedCase, 'shelf' | 'forms'>>();
  const planned: PlannedCase[] = [];
  for (const [index, each] of suite.cases.entries()) {
    if (chosen && !chosen.has(each)) continue;
    const { id, question, history, instruction, expect, input, rules, kind = 'direct' } = each;
    const sides = unique(listed(each.documents));
    const key = `${sides.join('\0')}\0${each.as}`;
    let sent = known.get(key);
    if (!sent) {
      const shelf: Shelved[] = [];
      for (const name of sides.length ? sides : Object.keys(documents)) {
        shelved.set(
          name,
          shelved.get(name) ?? (await loadSuiteDocument(name, documents[name] ?? '', folder)),
        );
        shelf.push(shelved.get(name) as Shelved);
      }
      sent = { shelf, forms: formsOf(shelf, listed(each.as), listed(suite.as)) };
      known.set(key, sent);
    }
    if (!suite.target && !suite.search) checkPlaces(each, index, sent.forms);
    const modes = unique(listed(each.modes ?? suite.modes ?? MODES));
    const strictParity = (each.parity ?? suite.parity) === 'strict';
    if (modes.length < 2 && (each.parity === 'strict' || (strictParity && !each.modes))) {
      const problem = phrase('gate.parity-modes');
      throw new Mistake(
        each.parity ? ['cases', index, 'parity'] : ['parity'],
        problem,
        phrase('gate.parity-modes.fix'),
      );
    }
    planned.push({
      id,
      question,
      history,
      instruction,
      expect,
      input,
      rules,
      kind,
      sides,
      shelf: sent.shelf,
      forms: sent.forms,
      modes,
      strictParity,
    });
  }
  return planned;
}

/** A pattern is a kind, or part of an id. With `*` it must match a whole id. */
function select(cases: readonly SuiteCase[], filter: readonly string[]): Set<SuiteCase> {
  const plain = (text: string): string => text.normalize().toLowerCase();
  return new Set(
    filter.flatMap((pattern) => {
      const parts = plain(pattern).split(/\*+/);
      const source = parts.map(escapeRegExp).join('.*');
      const matcher = new RegExp(parts.length > 1 ? `^${source}$` : source, 's');
      const found = cases.filter(({ id, kind = 'direct' }) => kind === pattern || matcher.test(plain(id)));
      if (found.length) return found;
      const next = suggest(
        pattern,
        cases.map(({ id }) => id),
      );
      throw new CitetrailError('no-cases', phrase('gate.no-match', { pattern: clipped(pattern) }), { next });
    }),
  );
}

/** One run for each form that any document is asked in. In that run, the other documents are sent in their first form. */
function formsOf(
  shelf: readonly Shelved[],
  ofCase: readonly DocumentForm[],
  ofSuite: readonly DocumentForm[],
): InForm[] {
  const asked = shelf.map(({ as, text }) =>
    text === undefined ? [] : ([ofCase, as, ofSuite].find((forms) => forms.length) ?? []),
  );
  const forms = unique(asked.flat());
  return (forms.length ? forms : [undefined]).map((form) => ({
    form,
    documents: shelf.map((each, at) =>
      each.in(asked[at]?.find((own) => own === form) ?? asked[at]?.[0] ?? each.own),
    ),
  }));
}

/**
 * An expected page is checked only in runs that send a PDF, and a block only in runs that send blocks. With no such
 * run, the expectation could never fail.
 */
function checkPlaces({ expect }: SuiteCase, index: number, forms: readonly InForm[]): void {
  for (const [at, cite] of listed(expect?.cites).entries()) {
    for (const [place, type, form] of PLACES) {
      const has = ({ block, info }: Document): boolean =>
        Object(block.source).type === type && (cite.document ?? info.id) === info.id;
      if (cite[place] === undefined || forms.some(({ documents }) => documents.some(has))) continue;
      const problem = phrase(`gate.no-${place}`);
      const path = ['cases', index, 'expect', 'cites', at, place];
      throw new Mistake(path, problem, phrase('gate.no-place.fix', { form, place }));
    }
  }
}

const PLACES = [
  ['page', 'base64', 'pdf'],
  ['block', 'content', 'blocks'],
] as const;
