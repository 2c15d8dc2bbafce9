// Answers from a log or the workbench, as a suite that needs no other file.

import { dump } from 'js-yaml';
import type { ApiRequest } from '../../model/api.ts';
import { phrase } from '../../model/messages/phrase.ts';
import type { Report } from '../../model/report.ts';
import type { CheckedAnswer } from '../../review/subject.ts';
import { openSources } from '../../sources/open.ts';
import { readResponse } from '../../stream/assemble.ts';
import { cannotBeCase, contentText, documentOf, expectationOf, turnsOf } from './case-parts.ts';
import type { SuiteCase, SuiteDocument } from './shape.ts';

const HEADER = `# Run it with \`citetrail gate FILE --live\`, or store its answers with --record. It holds its documents.
# Each case expects the passages that its answer cited soundly. Check them, and add what an answer must give:
#   expect: { answer: ["900"] }
`;

/** The parameters that a new suite keeps. Tools are left out, since their results are among the documents. */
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
  // Both maps are keyed by content, so that a repeated document or case is written once.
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
        throw cannotBeCase(phrase(question ? 'gate.no-case.source' : 'gate.no-case.question'));
      const ids = entries.map((entry) => {
        const key = JSON.stringify(entry);
        const known = documents.get(key) ?? [documentId(entry.title?.replace(/\.\w+$/, '') ?? ''), entry];
        documents.set(key, known);
        return known[0];
      });
      const instruction = contentText(Object(exchange.request).system);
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

function settingsOf(request: ApiRequest, { model, origin }: Report): object {
  const params = Object.entries(request).filter(([name]) => PARAMS.includes(name));
  return {
    model: origin?.offline ? undefined : model,
    params: params.length ? Object.fromEntries(params) : undefined,
  };
}
