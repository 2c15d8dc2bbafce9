import { CitetrailError } from '../../model/error.ts';
import { type Phrase, phrase } from '../../model/messages/phrase.ts';
import { isPdf } from '../../pdf/signature.ts';
import { emptyDocument } from './refusals.ts';

export type FileFormat = 'text' | 'csv' | 'html' | 'docx' | 'xlsx' | 'pptx' | 'eml' | 'pdf';

const BY_EXTENSION = new Map<string, FileFormat>([
  ['txt', 'text'],
  ['text', 'text'],
  ['md', 'text'],
  ['markdown', 'text'],
  ['csv', 'csv'],
  ['tsv', 'csv'],
  ['html', 'html'],
  ['htm', 'html'],
  ['xhtml', 'html'],
  ['docx', 'docx'],
  ['docm', 'docx'],
  ['xlsx', 'xlsx'],
  ['xlsm', 'xlsx'],
  ['pptx', 'pptx'],
  ['pptm', 'pptx'],
  ['ppsx', 'pptx'],
  ['eml', 'eml'],
  ['pdf', 'pdf'],
]);

const SIGNATURES: [RegExp, Phrase][] = [
  [/^\xd0\xcf\x11\xe0/, phrase('documents.format.binary-office')],
  [/^\{\\rtf/, phrase('documents.format.rtf')],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP)/s, phrase('documents.format.image')],
  [/^PK\x03\x04/, phrase('documents.format.zip')],
];

const extensionOf = (name: string): string => /\.([^.]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';

/** For choosing among the files of a folder. A file that is named outright is read as text if nothing else fits. */
export function isSupported(name: string): boolean {
  return BY_EXTENSION.has(extensionOf(name));
}

export function formatOf(name: string, bytes: Uint8Array): FileFormat {
  if (!bytes.length) throw emptyDocument();
  const named = BY_EXTENSION.get(extensionOf(name));
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  // Prose about PDFs may quote the header, so a text file's name counts unless the header comes first.
  if (head.startsWith('%PDF-') || (!named && isPdf(bytes))) return 'pdf';
  if (head.startsWith('PK') && (named === 'docx' || named === 'xlsx' || named === 'pptx')) return named;
  if (!named && /^<(?:!doctype h|html)/i.test(head)) return 'html';
  const [, refusal] = SIGNATURES.find(([signature]) => signature.test(head)) ?? [];
  if (!refusal) return named ?? 'text';
  // Office wraps a file with a password in its old container.
  if (Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes('EncryptedPackage', 0, 'utf16le')) {
    throw new CitetrailError('encrypted-document', phrase('documents.encrypted'), {
      next: phrase('documents.encrypted.next'),
    });
  }
  throw new CitetrailError('unsupported-format', refusal, { next: phrase('documents.format.next') });
}
