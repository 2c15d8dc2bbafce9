import { phrase } from '../../model/messages/phrase.ts';
import { rules } from '../../model/rules/index.ts';
import { listed } from './listed.ts';
import { clipped, type KeyPath, Mistake, suggest } from './mistake.ts';
import type { Suite, SuiteCase } from './shape.ts';

/** What a schema cannot say: names that must exist or differ, and keys that exclude each other. */
export function checkReferences(suite: Suite): void {
  const { documents = {}, target, search, now, watch, params = {} } = suite;
  const names = Object.keys(documents);
  // Valibot accepts a list where a map is wanted, so that is checked here.
  for (const key of ['documents', 'params', 'thresholds'] as const) {
    if (Array.isArray(suite[key]))
      throw new Mistake([key], phrase('gate.not-a-list', { key }), phrase('gate.not-a-list.fix'));
  }
  if (search && target)
    throw new Mistake(['search'], phrase('gate.target-searches'), phrase('gate.target-searches.fix'));
  if (!names.length && !target && !searchesFolders(suite))
    throw new Mistake(['documents'], phrase('gate.no-documents'), phrase('gate.no-documents.fix'));
  if (watch && !target)
    throw new Mistake(
      ['watch'],
      phrase('gate.needs-target', { key: 'watch' }),
      phrase('gate.needs-target.fix'),
    );
  if (now && Number.isNaN(Date.parse(now)))
    throw new Mistake(['now'], phrase('gate.not-a-date', { text: clipped(now) }), phrase('gate.shape.date'));
  if ('messages' in params)
    throw new Mistake(['params', 'messages'], phrase('request.params-messages'), phrase('gate.use-target'));
  checkRules(suite, []);
  for (const [id, entry] of Object.entries(documents)) {
    const at = ['documents', id];
    if (['__proto__', 'constructor', 'prototype'].includes(id))
      throw new Mistake(at, phrase('gate.bad-id', { id: clipped(id) }), phrase('gate.bad-id.fix'));
    if (
      typeof entry !== 'string' &&
      [entry.file, entry.text, entry.blocks, entry.pdf].filter(Boolean).length !== 1
    )
      throw new Mistake(at, phrase('gate.one-content', { id: clipped(id) }), phrase('gate.one-content.fix'));
  }
  const ids = new Set<string>();
  for (const [index, each] of suite.cases.entries()) {
    const at = ['cases', index];
    if (ids.has(each.id.normalize()))
      throw new Mistake(
        [...at, 'id'],
        phrase('gate.same-id', { id: clipped(each.id) }),
        phrase('gate.same-id.fix'),
      );
    ids.add(each.id.normalize());
    checkRules(each, at);
    checkCase(each, at, suite, names);
  }
}

function checkRules({ rules: given = {} }: Suite | SuiteCase, at: KeyPath): void {
  if (Array.isArray(given))
    throw new Mistake(
      [...at, 'rules'],
      phrase('gate.not-a-list', { key: 'rules' }),
      phrase('gate.not-a-list.fix'),
    );
  for (const id of Object.keys(given)) {
    if (!Object.hasOwn(rules, id))
      throw new Mistake(
        [...at, 'rules', id],
        phrase('gate.no-rule', { id: clipped(id) }),
        suggest(id, Object.keys(rules)),
      );
  }
}

const searchesFolders = ({ search }: Suite): boolean => Boolean(search) && search !== true;

function checkCase(each: SuiteCase, at: KeyPath, suite: Suite, names: string[]): void {
  const { target, search, documents = {} } = suite;
  const own = listed(each.documents);
  const unknown = (path: KeyPath, id: string): Mistake =>
    new Mistake([...at, ...path], phrase('gate.no-document', { id: clipped(id) }), suggest(id, names));
  for (const [index, id] of own.entries())
    if (!Object.hasOwn(documents, id)) throw unknown(['documents', index], id);
  if (each.input !== undefined && !target)
    throw new Mistake(
      [...at, 'input'],
      phrase('gate.needs-target', { key: 'input' }),
      phrase('gate.did-you-mean', { name: 'question' }),
    );
  if (each.expect && !each.expect.answer && !each.expect.cites)
    throw new Mistake([...at, 'expect'], phrase('gate.expects-nothing'), phrase('gate.expects-nothing.fix'));
  if (each.kind === 'unanswerable' && each.expect?.answer) {
    const problem = phrase('gate.unanswerable');
    throw new Mistake([...at, 'expect', 'answer'], problem, phrase('gate.unanswerable.fix'));
  }
  for (const [index, { document, quote, page, block }] of listed(each.expect?.cites).entries()) {
    const path = ['expect', 'cites', index];
    if ((document ?? quote ?? page ?? block) === undefined)
      throw new Mistake([...at, ...path], phrase('gate.cites-nothing'), phrase('gate.cites-nothing.fix'));
    if (search && block !== undefined)
      throw new Mistake(
        [...at, ...path, 'block'],
        phrase('gate.search-blocks'),
        phrase('gate.search-blocks.fix'),
      );
    // A target or a search may retrieve documents that the suite does not list.
    if (document === undefined || target || searchesFolders(suite)) continue;
    if (!Object.hasOwn(documents, document)) throw unknown([...path, 'document'], document);
    if (own.length && !own.includes(document)) {
      const problem = phrase('gate.not-sent', { id: clipped(document) });
      throw new Mistake([...at, ...path, 'document'], problem, phrase('gate.not-sent.fix'));
    }
  }
}
