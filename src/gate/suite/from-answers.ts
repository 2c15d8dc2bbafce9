// Answers from a log or the workbench, as a suite that needs no other file.

import { dump } from 'js-yaml';
import { type ApiRequest, isTextBlock } from '../../model/api.ts';
import { CitetrailError } from '../../model/error.ts';
import type { Exchange } from '../../model/exchange.ts';
import { isBacked, isFactual } from '../../model/measures.ts';
import { type Phrase, phrase, together } from '../../model/messages/phrase.ts';
import { isInPlace, type Report } from '../../model/report.ts';
import type { CheckedAnswer } from '../../review/subject.ts';
import { sourceName } from '../../sources/numbering.ts';
import { openSources, type Source } from '../../sources/open.ts';
import { readResponse } from '../../stream/assemble.ts';
import type { Cite, SuiteCase, SuiteDocument } from './shape.ts';

const HEADER = `# Run it with \`citetrail gate FILE --live\`, or store its answers with --record. It holds its documents.
# Each case expects the passages that its answer cited soundly. Check them, and add what an answer must give:
#   expect: { answer: ["900"] }
`;

/** What shapes an answer. Tools are left out, since their results are among the documents. */
const PARAMS = ['max_tokens', 'temperature', 'top_p', 'top_k', 'thinking', 'output_config', 'stop_sequences'];

export interface SuiteDraft {
  readonly size: number;
  /** Throws for an answer that cannot be asked again. One that is there already is passed over. */
  add(answer: CheckedAnswer): Promise<void>;
  toYaml(): string;
}

export async function suiteFrom(answer: CheckedAnswer): Promise<string> {
  const draft = draftSuite();
  await draft.add(answer);
  return draft.toYaml();
}

/** The model and the parameters are those of the first answer. */
export function draftSuite(): SuiteDraft {
  const [caseId, documentId] = [namer('case'), namer('document')];
  // Both are keyed by their content.
  const documents = new Map<string, [id: string, SuiteDocument]>();
  const cases = new Map<string, SuiteCase>();
  let settings: object | undefined;

  return {
    get size() {
      return cases.size;
    },
    async add({ exchange, report }) {
      const { all } = await openSources(exchange, readResponse(exchange.response, {}).message.content);
      const entries = all.map(documentOf);
      const { question, history } = turnsOf(exchange);
      if (!question || !all.length)
        throw refusal(phrase(question ? 'gate.no-case.source' : 'gate.no-case.question'));
      const ids = entries.map((entry) => {
        const key = JSON.stringify(entry);
        const known = documents.get(key) ?? [documentId(entry.title?.replace(/\.\w+$/, '') ?? ''), entry];
        documents.set(key, known);
        return known[0];
      });
      const instruction = textOf(Object(exchange.request).system);
      const asked = { question, instruction, history, documents: [...new Set(ids)] };
      const key = JSON.stringify(asked);
      if (!cases.has(key)) cases.set(key, { id: caseId(question), ...asked, ...expectationOf(report, ids) });
      settings ??= settingsOf(exchange.request, report);
    },
    toYaml() {
      const suite = {
        ...settings,
        cases: [...cases.values()],
        documents: Object.fromEntries(documents.values()),
      };
      return HEADER + dump(suite, { lineWidth: -1, skipInvalid: true, noRefs: true });
    },
  };
}

const refusal = (problem: Phrase): CitetrailError =>
  new CitetrailError('invalid-exchange', together(phrase('gate.no-case'), problem), {
    next: phrase('gate.no-case.next'),
  });

/** Makes ids from words, each id once. */
function namer(fallback: string): (words: string) => string {
  // A suite refuses these as ids.
  const taken = new Set(['constructor', 'prototype']);
  return (words) => {
    const letters = [
      ...words
        .normalize()
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, '-'),
    ];
    const stem = letters.slice(0, 40).join('').replace(/^-|-$/g, '') || fallback;
    let id = stem;
    for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
    taken.add(id);
    return id;
  };
}

function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : '';
  return content.filter(isTextBlock).reduce((all, { text }) => all + text, '');
}

function documentOf(source: Source): SuiteDocument {
  const { block, body, info } = source;
  if (!body || (body.unit !== 'page' && !body.text().trim()))
    throw refusal(phrase('gate.no-case.text', { source: sourceName(source) }));
  const context = typeof block.context === 'string' && block.context.trim() ? block.context : undefined;
  const about = { title: source.title?.trim() || info.name, context };
  if (body.unit === 'page') return { ...about, pdf: Object(block.source).data ?? info.copy };
  if (body.unit === 'char') return { ...about, text: body.text() };
  const blocks = Array.from({ length: body.size }, (_, start) => body.read({ start, end: start + 1 }) ?? '');
  return { ...about, blocks: blocks.filter((text) => text.trim()) };
}

/** The words of each turn. Those of a repair are ours, and not the user's. */
function turnsOf({ request, attempts }: Exchange): Pick<SuiteCase, 'history'> & { question?: string } {
  const turns: { question: string; answer: string }[] = [];
  for (const turn of request.messages.slice(0, attempts?.[0]?.turns)) {
    const [text, last] = [textOf(turn?.content).trim(), turns.at(-1)];
    const join = (earlier: string): string => (earlier ? `${earlier}\n${text}` : text);
    if (!text) continue;
    if (turn.role !== 'user') {
      if (last) last.answer = join(last.answer);
    } else if (last && !last.answer) last.question = join(last.question);
    else turns.push({ question: text, answer: '' });
  }
  const question = turns.pop()?.question;
  return { question, history: turns.length ? turns : undefined };
}

function expectationOf({ claims, citations }: Report, ids: string[]): Pick<SuiteCase, 'kind' | 'expect'> {
  if (claims.some(({ status }) => status === 'abstention') && !claims.some(isFactual))
    return { kind: 'unanswerable' };
  const doubted = claims.filter((claim) => claim.status !== 'unchecked' && !isBacked(claim));
  const cites = new Map<string, Cite>();
  for (const [index, citation] of citations.entries()) {
    const { source = -1, text = '' } = citation.passage ?? {};
    if (
      !ids[source] ||
      !text.trim() ||
      !isInPlace(citation) ||
      doubted.some((each) => each.citations.includes(index))
    )
      continue;
    cites.set(`${source} ${text}`, { document: ids[source], quote: text.trim() });
  }
  return cites.size ? { expect: { cites: [...cites.values()] } } : {};
}

function settingsOf(request: ApiRequest, { model, origin }: Report): object {
  const params = Object.entries(request).filter(([name]) => PARAMS.includes(name));
  return {
    model: origin?.offline ? undefined : model,
    params: params.length ? Object.fromEntries(params) : undefined,
  };
}
