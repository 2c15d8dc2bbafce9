import type { Client } from '../claude/client.ts';
import { isFatal } from '../claude/errors.ts';
import { mapConcurrently } from '../claude/pool.ts';
import { extract } from '../extract/extract.ts';
import { extractionOf } from '../extract/parse.ts';
import { splitNames } from '../extract/schema/names.ts';
import { planOf } from '../extract/schema/schema.ts';
import type { Document } from '../model/document.ts';
import { CitetrailError } from '../model/error.ts';
import type { Row } from '../model/field.ts';
import { fieldsPage } from '../render/fields/page.ts';
import type { Entry } from './protocol.ts';

/** A row for each document. One whose call fails does not cost the others their answers. */
export async function extractGrid(
  line: string,
  documents: Document[],
  api: { client: Client; model?: string; signal: AbortSignal },
): Promise<Omit<Entry, 'id'>> {
  const fields = splitNames(line);
  const plan = planOf(fields);
  if (!documents.length)
    throw new CitetrailError('no-documents', 'There is no document to read.', {
      next: 'Add one. For a folder that is searched, run citetrail extract.',
    });
  const rowOf = async (document: Document, signal: AbortSignal): Promise<Row> => {
    const result = await extract({ ...api, signal, fields, documents: [document], context: true }).catch(
      (error) => {
        if (!(error instanceof CitetrailError) || isFatal(error)) throw error;
        return extractionOf(plan, [], {}, error);
      },
    );
    return { ...result, document: document.info.name ?? '' };
  };
  const page = fieldsPage();
  for await (const row of mapConcurrently(documents, rowOf, api)) page.add(row);
  const { outcome, reports, sections = [] } = page.options();
  return {
    reports: [...reports],
    outcome,
    grid: sections.find((each) => each.type === 'table'),
    findings: sections.find((each) => each.type === 'findings'),
  };
}
