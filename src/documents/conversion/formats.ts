import { CitetrailError } from '../../model/error.ts';
import { isPdf } from '../../pdf/signature.ts';
import { emptyDocument, unsupportedFormat } from './refusals.ts';

export type Format = 'text' | 'csv' | 'html' | 'docx' | 'xlsx' | 'pptx' | 'eml' | 'pdf';

const BY_EXTENSION = new Map<string, Format>([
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

const SIGNATURES: [RegExp, string][] = [
  [/^\xd0\xcf\x11\xe0/, 'a binary Office file (.doc, .xls, .ppt or .msg)'],
  [/^\{\\rtf/, 'an RTF file'],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP)/s, 'an image'],
  [/^PK\x03\x04/, 'a zip archive, or a format built on one (such as .odt or .epub)'],
];

const extensionOf = (name: string): string => /\.([^.]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';

/** For choosing among the files of a folder. A file that is named outright is read as text if nothing else fits. */
export function isSupported(name: string): boolean {
  return BY_EXTENSION.has(extensionOf(name));
}

export function formatOf(name: string, bytes: Uint8Array): Format {
  if (!bytes.length) throw emptyDocument();
  const named = BY_EXTENSION.get(extensionOf(name));
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  // Prose about PDFs may quote the header, so a text file's name counts unless the header comes first.
  if (head.startsWith('%PDF-') || (!named && isPdf(bytes))) return 'pdf';
  if (head.startsWith('PK') && (named === 'docx' || named === 'xlsx' || named === 'pptx')) return named;
  if (!named && /^<(?:!doctype h|html)/i.test(head)) return 'html';
  const [, what] = SIGNATURES.find(([signature]) => signature.test(head)) ?? [];
  if (!what) return named ?? 'text';
  // Office wraps a file with a password in its old container.
  if (Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes('EncryptedPackage', 0, 'utf16le')) {
    throw new CitetrailError('encrypted-document', 'The file is encrypted.', {
      next: 'Save a copy without its password.',
    });
  }
  throw unsupportedFormat(what);
}
