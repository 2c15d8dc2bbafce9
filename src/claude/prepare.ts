import { checkCitable } from '../documents/pdf/citable.ts';
import { continuesThread } from '../model/api.ts';
import type { Document } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import { applySeverities, type Finding, type SeverityOptions } from '../model/finding.ts';
import { phrase } from '../model/messages/phrase.ts';
import { assertQuestion, buildRequest, type Prepared, type Question } from '../request/build.ts';
import { checkRequest, type Destination } from '../request/lint.ts';
import { assertClient, type Client, platformOfClient } from './client.ts';
import { asFile, renewUploads, uploadDocuments } from './files.ts';
import { assertTools, type ToolOptions } from './tools.ts';

export interface PrepareOptions extends Question, Destination, SeverityOptions, ToolOptions {
  client: Client;
  /** Sends text and PDF documents through the Files API, each only once. */
  upload?: boolean;
}

/** Everything before the paid call: finds scanned pages, builds the request, lints it, and uploads. */
export async function prepare(options: PrepareOptions): Promise<Prepared> {
  const { client, upload } = options;
  assertClient(client);
  assertQuestion(options);
  const documents: Document[] = [];
  // Copied first, since the caller may sort the list while a PDF is being read.
  for (const document of [...(options.documents ?? [])]) documents.push(await checkCitable(document));

  // Linted as it will be sent, but before anything has left the machine.
  const draft = upload ? documents.map((document) => asFile(document, 'pending')) : documents;
  const build = (more: Partial<Question>): Prepared =>
    buildRequest({ ...options, ...more }, { searches: !!options.search });
  let prepared = build({ documents: draft });
  assertTools(options, prepared.request.tools);
  const { findings: all, sources } = await checkRequest(prepared, {
    ...options,
    platform: options.platform ?? platformOfClient(client),
  });
  // `betas` may stand in this body, since `send` moves them to their header.
  const findings = all.filter(({ rule }) => rule !== 'betas-in-body');
  if (!sources.all.length && !prepared.request.tools?.length && !continuesThread(prepared.request)) {
    throw new CitetrailError('no-documents', phrase('claude.no-documents'), {
      next: phrase('claude.no-documents.next'),
    });
  }
  refuseErrors(applySeverities(findings, options));
  if (upload) {
    const history = options.history && (await renewUploads(client, options.history, options));
    prepared = build({ history, documents: await uploadDocuments(client, documents, options) });
  }
  return {
    ...prepared,
    findings: [...(prepared.findings ?? []), ...findings, ...(options.search?.findings ?? [])],
  };
}

function refuseErrors(findings: Finding[]): void {
  const errors = findings.filter(({ severity }) => severity === 'error');
  const [first] = errors;
  if (!first) return;
  const fault = { problem: first.phrase ?? first.message, rule: first.rule, path: first.path };
  const more = errors.length - 1;
  const message = more ? phrase('claude.refused-many', { ...fault, more }) : phrase('claude.refused', fault);
  throw new CitetrailError('request-refused', message, {
    next: first.fixPhrase ?? phrase('claude.refused.next'),
    cause: errors,
  });
}
