import { storeCaveats } from '../../model/caveats.ts';
import type { Document } from '../../model/document.ts';
import { CitetrailError, located } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { isPdf } from '../../pdf/signature.ts';
import { fromBase64 } from '../../text/base64.ts';
import { withInfo } from '../builders.ts';
import { type PageKind, pagesOfKind, surveyPages, uncitableText } from './page-survey.ts';

/** Documents are frozen, so one that is asked about again need not be read again. */
const checked = new WeakMap<Document, Document>();

/** Finds what cannot be cited in a PDF, and refuses one that has nothing else. Anything else passes through. */
export async function checkCitable(document: Document): Promise<Document> {
  const { block, info } = document;
  if (block.type !== 'document' || info.uncitablePages) return document;
  const known = checked.get(document);
  if (known) return known;
  const data = block.source.type === 'base64' ? block.source.data : info.copy;
  if (!data) return document;
  try {
    const bytes = fromBase64(data);
    if (!isPdf(bytes)) return document;
    const { openPdf } = await import('../../pdf/pdf.ts');
    const pdf = await openPdf(bytes);
    const kinds = await surveyPages(pdf);
    assertCitable(kinds);
    const result = withInfo(document, {
      uncitablePages: pagesOfKind(kinds, 'uncitable'),
      ...storeCaveats({ warnings: uncitableText(pdf) }),
    });
    checked.set(document, result);
    return result;
  } catch (error) {
    throw located(block.title ?? info.name ?? 'PDF', error);
  }
}

export function assertCitable(kinds: readonly PageKind[]): void {
  if (kinds.includes('text')) return;
  throw new CitetrailError('nothing-citable', phrase('documents.nothing-citable'), {
    next: phrase('documents.nothing-citable.next'),
  });
}
