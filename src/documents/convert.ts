import { tooLarge } from '../disk/read.ts';
import type { Document } from '../model/document.ts';
import { located } from '../model/error.ts';
import { defaultLimits } from '../model/limits.ts';
import { withInfo } from './builders.ts';
import { type FileFormat, formatOf } from './conversion/formats.ts';
import type { ConvertOptions, LoadOptions } from './options.ts';

interface Converter {
  convert(bytes: Uint8Array, options: ConvertOptions): Document | Promise<Document>;
}

const converters: Record<FileFormat, () => Promise<Converter>> = {
  text: () => import('./text.ts'),
  csv: () => import('./csv/csv.ts'),
  html: () => import('./html/html.ts'),
  docx: () => import('./docx/docx.ts'),
  xlsx: () => import('./xlsx/xlsx.ts'),
  pptx: () => import('./pptx/pptx.ts'),
  eml: () => import('./eml/eml.ts'),
  pdf: () => import('./pdf/pdf.ts'),
};

/** A file that is already in memory, such as an upload. `name` gives its format and its default title. */
export async function convertDocument(
  name: string,
  bytes: Uint8Array,
  options: LoadOptions = {},
): Promise<Document> {
  try {
    const settled = convertOptionsFor(name, bytes, options);
    const { convert } = await converters[formatOf(name, bytes)]();
    return withInfo(await convert(bytes, settled), { name: fileName(name) });
  } catch (error) {
    throw located(name, error);
  }
}

/** Fills in the defaults, and refuses a file past the size limit. */
export function convertOptionsFor(name: string, bytes: Uint8Array, options: LoadOptions): ConvertOptions {
  const limits = { ...defaultLimits, ...options.limits };
  if (bytes.length > limits.fileBytes) throw tooLarge(limits.fileBytes);
  return { ...options, title: options.title ?? fileName(name), limits };
}

/** Folders say things about the user's machine that neither the API nor a report needs. */
function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}
