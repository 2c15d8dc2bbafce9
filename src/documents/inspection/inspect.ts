import { displayName, readBytes } from '../../disk/read.ts';
import { located } from '../../model/error.ts';
import { applySeverities, finding, hasError } from '../../model/finding.ts';
import type { Inspection } from '../../model/inspection.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { codePoints } from '../../text/code-points.ts';
import { excerpt } from '../../text/excerpt.ts';
import { megabytes } from '../../text/sizes.ts';
import { formatOf } from '../conversion/formats.ts';

import { convertDocument, convertOptionsFor } from '../convert.ts';
import { documentFacts, type InspectOptions } from './facts.ts';

export type { InspectOptions };

const PREVIEW_PLACES = 5;

/** Says what would be sent for a file, and what in it cannot be cited. */
export async function inspectFile(path: string, options: InspectOptions = {}): Promise<Inspection> {
  const name = displayName(path);
  const bytes = await readBytes(path, options.limits?.fileBytes);
  const named = (error: unknown): never => {
    throw located(name, error);
  };
  const kind = await Promise.resolve()
    .then(() => formatOf(name, bytes))
    .catch(named);
  const settled = { ...options, ...convertOptionsFor(name, bytes, options) };
  const facts = await (kind === 'pdf'
    ? (await import('./pdf-facts.ts')).pdfFacts(bytes, settled)
    : documentFacts(await convertDocument(name, bytes, options), options)
  ).catch(named);

  const { content, sentBytes } = facts;
  if (sentBytes > settled.limits.requestBytes) {
    const message = phrase('documents.too-large-to-send', {
      size: megabytes(sentBytes),
      limit: megabytes(settled.limits.requestBytes),
    });
    facts.findings.push(
      finding('document-too-large', { message, path: name, fix: phrase('documents.too-large-to-send.fix') }),
    );
  }
  const findings = applySeverities(
    facts.findings.map((each) => ({ ...each, path: each.path || name })),
    options,
  );
  const preview = (): Inspection['content'] =>
    content
      .filter(({ text }) => text.trim())
      .slice(0, PREVIEW_PLACES)
      .map(({ place, text }) => ({ place, text: excerpt(text) }));
  return {
    formatVersion: 1,
    ok: !hasError(findings),
    name,
    kind,
    bytes: bytes.length,
    ...facts,
    characters: content.reduce((sum, { text }) => sum + codePoints(text).length, 0),
    places: content.length,
    content: options.text ? content : preview(),
    findings,
  };
}
