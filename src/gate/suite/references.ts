import { rules } from '../../model/rules/index.ts';
import { listed } from './listed.ts';
import { Mistake, type Path, quoted, suggest } from './mistake.ts';
import type { Suite, SuiteCase } from './shape.ts';

/** What a schema cannot say: names that must exist or differ, and keys that exclude each other. */
export function checkReferences(suite: Suite): void {
  const { documents = {}, target, search, now, watch, params = {} } = suite;
  const names = Object.keys(documents);
  // The schema takes a list for a map, and passes over the keys that every object inherits.
  for (const key of ['documents', 'params', 'thresholds'] as const) {
    if (Array.isArray(suite[key]))
      throw new Mistake([key], `"${key}" cannot be a list.`, 'Write each as "name: value", with no "- ".');
  }
  if (search && target)
    throw new Mistake(['search'], 'A target does its own searching.', 'Remove "search" or "target".');
  if (!names.length && !target && !searchesFolders(suite))
    throw new Mistake(
      ['documents'],
      'The suite has no documents.',
      'Add "documents", a folder to "search", or a "target".',
    );
  if (watch && !target) throw new Mistake(['watch'], '"watch" needs a "target".', 'Add one, or remove it.');
  if (now && Number.isNaN(Date.parse(now)))
    throw new Mistake(['now'], `${quoted(now)} is not a date.`, 'Write it as year-month-day.');
  if ('messages' in params)
    throw new Mistake(['params', 'messages'], '"params" cannot set the messages.', 'Use a "target".');
  checkRules(suite, []);
  for (const [id, entry] of Object.entries(documents)) {
    const at = ['documents', id];
    if (['__proto__', 'constructor', 'prototype'].includes(id))
      throw new Mistake(at, `${quoted(id)} cannot be an id.`, 'Choose another.');
    if (
      typeof entry !== 'string' &&
      [entry.file, entry.text, entry.blocks, entry.pdf].filter(Boolean).length !== 1
    )
      throw new Mistake(
        at,
        `${quoted(id)} needs one content.`,
        'Give just one of "file", "text", "blocks" and "pdf".',
      );
  }
  const ids = new Set<string>();
  for (const [index, each] of suite.cases.entries()) {
    const at = ['cases', index];
    if (ids.has(each.id.normalize()))
      throw new Mistake([...at, 'id'], `Two cases have the id ${quoted(each.id)}.`, 'Rename one.');
    ids.add(each.id.normalize());
    checkRules(each, at);
    checkCase(each, at, suite, names);
  }
}

function checkRules({ rules: given = {} }: Suite | SuiteCase, at: Path): void {
  if (Array.isArray(given))
    throw new Mistake(
      [...at, 'rules'],
      '"rules" cannot be a list.',
      'Write each as "name: value", with no "- ".',
    );
  for (const id of Object.keys(given)) {
    if (!Object.hasOwn(rules, id))
      throw new Mistake(
        [...at, 'rules', id],
        `There is no rule ${quoted(id)}.`,
        suggest(id, Object.keys(rules)),
      );
  }
}

const searchesFolders = ({ search }: Suite): boolean => Boolean(search) && search !== true;

function checkCase(each: SuiteCase, at: Path, suite: Suite, names: string[]): void {
  const { target, search, documents = {} } = suite;
  const own = listed(each.documents);
  const unknown = (path: Path, id: string): Mistake =>
    new Mistake([...at, ...path], `There is no document ${quoted(id)}.`, suggest(id, names));
  for (const [index, id] of own.entries())
    if (!Object.hasOwn(documents, id)) throw unknown(['documents', index], id);
  if (each.input !== undefined && !target)
    throw new Mistake([...at, 'input'], '"input" needs a "target".', 'Did you mean "question"?');
  if (each.expect && !each.expect.answer && !each.expect.cites)
    throw new Mistake([...at, 'expect'], '"expect" expects nothing.', 'Give "answer" or "cites" under it.');
  if (each.kind === 'unanswerable' && each.expect?.answer) {
    const problem = 'An unanswerable case cannot expect an answer.';
    throw new Mistake([...at, 'expect', 'answer'], problem, 'Remove it, or change the kind.');
  }
  for (const [index, { document, quote, page, block }] of listed(each.expect?.cites).entries()) {
    const path = ['expect', 'cites', index];
    if ((document ?? quote ?? page ?? block) === undefined)
      throw new Mistake([...at, ...path], 'This cites nothing.', 'Give a document, quote, page or block.');
    if (search && block !== undefined)
      throw new Mistake(
        [...at, ...path, 'block'],
        'A search cuts its own blocks.',
        'Give a "quote" instead.',
      );
    // A target or a search may retrieve documents that the suite does not list.
    if (document === undefined || target || searchesFolders(suite)) continue;
    if (!Object.hasOwn(documents, document)) throw unknown([...path, 'document'], document);
    if (own.length && !own.includes(document)) {
      const problem = `This case does not send ${quoted(document)}.`;
      throw new Mistake([...at, ...path, 'document'], problem, 'Add it to the "documents" of the case.');
    }
  }
}
