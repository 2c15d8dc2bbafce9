import { isFatal } from '../../claude/errors.ts';
import { mapConcurrently } from '../../claude/pool.ts';
import { extract } from '../../extract/extract.ts';
import { extractionOf, failureFrom } from '../../extract/parse.ts';
import { planOf } from '../../extract/schema/schema.ts';
import type { Document } from '../../model/document.ts';
import { CitetrailError } from '../../model/error.ts';
import type { Row } from '../../model/field.ts';
import { withPageAdvice } from '../advice.ts';
import type { Asking } from './conversation.ts';

/** Hands over each document's row as soon as it is ready, so that a slow or failed call holds no other back. */
export async function extractRows(
  fields: string[],
  documents: Document[],
  asking: Asking,
  onRow: (place: number, row: Row) => void,
): Promise<void> {
  const readOne = async ([place, document]: [number, Document], signal: AbortSignal): Promise<void> => {
    const { exchanges: _, ...result } = await extract({
      ...asking,
      signal,
      fields,
      documents: [document],
    }).catch((error) => {
      if (!(error instanceof CitetrailError) || isFatal(error)) throw error;
      return extractionOf(planOf(fields), [], {}, failureFrom(withPageAdvice(error)));
    });
    signal.throwIfAborted();
    onRow(place, { ...result, document: document.info.name ?? '' });
  };
  for await (const _ of mapConcurrently(documents.entries(), readOne, asking));
}
