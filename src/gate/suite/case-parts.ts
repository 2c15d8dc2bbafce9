import { isTextBlock } from '../../model/api.ts';
import { CitetrailError } from '../../model/error.ts';
import type { Exchange } from '../../model/exchange.ts';
import { isBacked, isFactual } from '../../model/measures.ts';
import { type Phrase, phrase, together } from '../../model/messages/phrase.ts';
import { isInPlace, type Report } from '../../model/report.ts';
import { sourceName } from '../../sources/numbering.ts';
import type { Source } from '../../sources/open.ts';
import type { Cite, SuiteCase, SuiteDocument } from './shape.ts';

export const cannotBeCase = (problem: Phrase): CitetrailError =>
  new CitetrailError('invalid-exchange', together(phrase('gate.no-case'), problem), {
    next: phrase('gate.no-case.next'),
  });

export function contentText(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : '';
  return content.filter(isTextBlock).reduce((all, { text }) => all + text, '');
}

export function documentOf(source: Source): SuiteDocument {
  const { block, body, info } = source;
  if (!body || (body.unit !== 'page' && !body.text().trim()))
    throw cannotBeCase(phrase('gate.no-case.text', { source: sourceName(source) }));
  const context = typeof block.context === 'string' && block.context.trim() ? block.context : undefined;
  const about = { title: source.title?.trim() || info.name, context };
  if (body.unit === 'page') return { ...about, pdf: Object(block.source).data ?? info.copy };
  if (body.unit === 'char') return { ...about, text: body.text() };
  const blocks = Array.from({ length: body.size }, (_, start) => body.read({ start, end: start + 1 }) ?? '');
  return { ...about, blocks: blocks.filter((text) => text.trim()) };
}

/**
 * The last question, and the turns before it. The turns that a repair added are left out, since the user did not write
 * them.
 */
export function turnsOf({ request, attempts }: Exchange): Pick<SuiteCase, 'history'> & { question?: string } {
  const turns: { question: string; answer: string }[] = [];
  for (const turn of request.messages.slice(0, attempts?.[0]?.turns)) {
    const [text, last] = [contentText(turn?.content).trim(), turns.at(-1)];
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

export function expectationOf(
  { claims, citations }: Report,
  ids: string[],
): Pick<SuiteCase, 'kind' | 'expect'> {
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
