import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Journal, type JournalPlace, openJournal } from '../../../disk/journal.ts';
import { textDocument } from '../../../documents/builders.ts';
import { suiteFrom } from '../../../gate/suite/from-answers.ts';
import type { Correction } from '../../../model/decision.ts';
import type { Finding } from '../../../model/finding.ts';
import { isBacked, isFactual } from '../../../model/measures.ts';
import type { Passage, Report } from '../../../model/report.ts';
import { DOUBT } from '../../../review/doubt.ts';
import { type CheckedAnswer, citationsOf, claimSubject, concernOf } from '../../../review/subject.ts';
import { type VerifyOptions, verify } from '../../../verify/verify.ts';
import type { Material, ReviewItem } from './material.ts';

/** Characters of the answer on each side of a claim. */
const AROUND = 300;

/** The claims of the answers that `read` hands over. A gate also gives its case's id as `scope`, and its `findings`. */
export async function answersMaterial(
  kind: 'suite' | 'log',
  checks: VerifyOptions,
  read: (add: (answer: CheckedAnswer, scope?: string, findings?: Finding[]) => void) => Promise<unknown>,
): Promise<Material> {
  const spool = await openSpool<CheckedAnswer>();
  const places: JournalPlace[] = [];
  const items: ReviewItem[] = [];
  await read((answer, scope, findings = answer.report.findings) => {
    const record = places.push(spool.append(answer)) - 1;
    for (const item of claimItems(answer.report, findings, record, scope)) items.push(item);
  });
  const answerOf = ({ record }: ReviewItem): CheckedAnswer => spool.read(places[record] as JournalPlace);
  return {
    kind,
    items,
    exchange: async (item) => answerOf(item).exchange,
    check: (item, text, passage) => checkWording(item, text, passage, checks),
    gateCase: (item) => suiteFrom(answerOf(item)),
  };
}

/** A log can be larger than memory. The file loses its name at once, so that a kill leaves no copy of the documents. */
async function openSpool<T>(): Promise<Journal<T>> {
  const folder = mkdtempSync(join(tmpdir(), 'citetrail-review-'));
  const spool = await openJournal<T>(join(folder, 'answers.jsonl'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  if (process.platform === 'win32') process.once('exit', remove);
  else remove();
  return spool;
}

function claimItems(report: Report, findings: Finding[], record: number, scope?: string): ReviewItem[] {
  const { answer, question = '', origin, claims } = report;
  return claims
    .filter(({ status }) => status !== 'no-claim')
    .map((claim) => {
      const { status, suggestion, span } = claim;
      const concern = concernOf({ claims, findings }, claim);
      const { reason, reasonPhrase } =
        concern && !DOUBT.get(status) ? { reason: concern.message, reasonPhrase: concern.phrase } : claim;
      const before = answer.slice(Math.max(0, span.start - AROUND), span.start);
      return {
        subject: claimSubject(report, claim, scope),
        name: scope ?? origin?.name ?? '',
        context: { question, before, after: answer.slice(span.end, span.end + AROUND) },
        citations: citationsOf(report, claim),
        isDoubted: concern !== undefined,
        ...{ status, reason, reasonPhrase, suggestion, record },
      };
    });
}

/** The corrected sentence goes through `verify`, as an answer that cites the passages. */
async function checkWording(
  { citations, context }: ReviewItem,
  text: string,
  chosen: Passage | undefined,
  checks: VerifyOptions,
): Promise<Correction> {
  const passages = chosen ? [chosen] : citations.flatMap(({ passage }) => passage ?? []);
  if (!passages.length) return { text, status: 'uncited' };
  const documents = passages.map((each) => textDocument(each.text, { title: each.title }).block);
  const cited = passages.map((each, index) => ({
    type: 'char_location',
    cited_text: each.text,
    document_index: index,
    start_char_index: 0,
    end_char_index: [...each.text].length,
  }));
  const content = [...documents, { type: 'text', text: context?.question ?? '' }];
  const { claims } = await verify(
    {
      request: { messages: [{ role: 'user', content }] },
      response: { content: [{ type: 'text', text, citations: cited }] },
    },
    checks,
  );
  const worst =
    claims.find((each) => isFactual(each) && !isBacked(each)) ?? claims.find(isFactual) ?? claims[0];
  return {
    text,
    passage: passages[0],
    status: worst?.status ?? 'unchecked',
    reason: worst?.reason,
    reasonPhrase: worst?.reasonPhrase,
  };
}
