import { resolve } from 'node:path';
import { readBytes } from '../../disk/read.ts';
import { blocksDocument, pdfDocument, textDocument, withInfo } from '../../documents/builders.ts';
import { formatOf } from '../../documents/conversion/formats.ts';
import { convertDocument } from '../../documents/convert.ts';
import { isTextBlock } from '../../model/api.ts';
import type { Document } from '../../model/document.ts';
import { CitetrailError, wordingOf } from '../../model/error.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { decodeText } from '../../text/bytes.ts';
import type { DocumentForm } from '../report.ts';
import { listed } from './listed.ts';
import { clipped, Mistake } from './mistake.ts';
import { textToPdf } from './pdf-writer.ts';
import type { SuiteDocument } from './shape.ts';

/** A document of the suite, in the form that it came in and in any other that it can take. */
export interface Shelved {
  id: string;
  own: DocumentForm;
  /** The forms that the suite asks of this one document. */
  as: readonly DocumentForm[];
  /** Undefined for a PDF, which is only ever sent as it is. */
  text?: string;
  in(form: DocumentForm): Document;
}

/** Git may check a file out with either line end, and the request must be the same. */
export const withLf = (text: string): string => text.replace(/\r\n?/g, '\n');

export async function loadSuiteDocument(
  id: string,
  entry: string | SuiteDocument,
  folder: string,
): Promise<Shelved> {
  const given = typeof entry === 'string' ? { file: entry } : entry;
  const original = await read(id, given, folder).catch((error) => {
    if (!(error instanceof CitetrailError)) throw error;
    const fix =
      error.code === 'invalid-encoding'
        ? phrase('gate.encoding.fix')
        : error.code === 'unreadable-input'
          ? phrase('gate.path.fix')
          : error.nextPhrase;
    throw new Mistake(['documents', id], wordingOf(error), fix);
  });
  const { own, text } = contentOf(original);
  const as = listed(given.as);
  if (text === undefined && as.some((form) => form !== own)) {
    const problem = phrase('gate.only-pdf', { id: clipped(id) });
    throw new Mistake(['documents', id, 'as'], problem, phrase('gate.only-pdf.fix'));
  }
  const options = { id, title: original.block.title ?? id, context: given.context };
  const made = new Map([[own, original]]);
  const make = (form: DocumentForm, text: string): Document => {
    if (form === 'pdf') return pdfDocument(textToPdf(text), options);
    return form === 'text' ? textDocument(text, options) : blocksDocument(paragraphs(text), options);
  };
  return {
    id,
    own,
    as,
    text,
    in(form) {
      if (text !== undefined && !made.has(form)) made.set(form, make(form, text));
      return made.get(form) ?? original;
    },
  };
}

async function read(id: string, given: SuiteDocument, folder: string): Promise<Document> {
  const { file = '', text, blocks, pdf, title, context, encoding } = given;
  const inline = { id, title: title ?? id, context };
  if (blocks) return blocksDocument(blocks, inline);
  if (pdf) return pdfDocument(Buffer.from(pdf, 'base64'), inline);
  if (text) return withInfo(textDocument(text, inline), { lines: true });
  const bytes = await readBytes(pathIn(folder, file));
  const format = formatOf(file, bytes);
  if (format !== 'text' && format !== 'csv')
    return convertDocument(file, bytes, { id, title, context, encoding });
  return convertDocument(file, Buffer.from(withLf(decodeText(bytes, encoding))), { id, title, context });
}

/** A suite that was written on Windows also runs elsewhere. */
export const pathIn = (folder: string, path: string): string => resolve(folder, path.replaceAll('\\', '/'));

function contentOf({ block }: Document): { own: DocumentForm; text?: string } {
  const { type, data, content } = Object(block.source);
  if (type === 'text') return { own: 'text', text: data };
  if (!Array.isArray(content)) return { own: 'pdf' };
  const texts = content.filter(isTextBlock).map((each) => each.text.trimEnd());
  return { own: 'blocks', text: texts.join('\n\n') };
}

/** Cut at blank lines, or at every line when there is no blank one. */
function paragraphs(text: string): string[] {
  const parts = text.trim().split(/\n[^\S\n]*\n/.test(text.trim()) ? /\n[^\S\n]*\n|\f/ : /[\n\f]/);
  return parts.filter((part) => part.trim()).map((part) => `${part.trim()}\n`);
}
