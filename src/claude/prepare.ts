import { checkCitable } from '../documents/inspection/scans.ts';
import { continuesThread } from '../model/api.ts';
import type { Document } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import { applySeverities, type Finding, type SeverityOptions } from '../model/finding.ts';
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
  // They are sent as the header.
  const findings = all.filter(({ rule }) => rule !== 'betas-in-body');
  if (!sources.all.length && !prepared.request.tools?.length && !continuesThread(prepared.request)) {
    throw new CitetrailError('no-documents', 'There is no document to ask about.', {
      next: 'Give at least one, or a `search` function.',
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
  if (!errors[0]) return;
  const { rule, message, path, fix = 'Correct the request.' } = errors[0];
  const more = errors.length > 1 ? `, and ${errors.length - 1} more` : '';
  throw new CitetrailError('request-refused', `Nothing was sent. ${message} (${rule} at ${path}${more})`, {
    next: fix,
    cause: errors,
  });
}
