import { CitetrailError } from '../model/error.ts';
import { type Phrase, phrase } from '../model/messages/phrase.ts';
import type { Engine } from './engine.ts';
import type { OpenPage } from './page-text.ts';

/** A PDF inside PDFium's memory, which no garbage collector frees. */
export interface Handle {
  document: number;
  page(number: number): OpenPage;
  close(): void;
}

/** Checking a citation visits its pages several times, and loading one is most of the cost. */
const LOADED_PAGES = 4;
/** PDFium keeps every object that it has parsed, so a long read reopens the file to stay flat. */
const PAGES_PER_OPENING = 100;
const OPEN_DOCUMENTS = 4;
const PASSWORD_NEEDED = 4;

const open = new Map<Uint8Array, Handle & { worn(): boolean }>();

/** The few most recent PDFs stay open. Others are closed here and reopened on demand, so callers never close one. */
export function handleFor(engine: Engine, bytes: Uint8Array): Handle {
  if (open.get(bytes)?.worn()) open.get(bytes)?.close();
  const handle = open.get(bytes) ?? load(engine, bytes);
  open.delete(bytes);
  open.set(bytes, handle);
  if (open.size > OPEN_DOCUMENTS) open.values().next().value?.close();
  return handle;
}

export function forgetHandles(): void {
  open.clear();
}

interface FileAccess {
  files: Map<number, Uint8Array>;
  readBlock: number;
}

const accesses = new WeakMap<Engine, FileAccess>();

/** PDFium asks for the blocks that it needs. A whole copy in its memory, which never shrinks, would double what a file takes. */
function fileAccessOf(engine: Engine): FileAccess {
  const known = accesses.get(engine);
  if (known) return known;
  const files: FileAccess['files'] = new Map();
  const readBlock = engine.pdfium.addFunction(
    (file: number, start: number, to: number, size: number): number => {
      const block = files.get(file)?.subarray(start, start + size);
      if (block?.length !== size) return 0;
      engine.pdfium.HEAPU8.set(block, to);
      return 1;
    },
    'iiiii',
  );
  accesses.set(engine, { files, readBlock });
  return { files, readBlock };
}

function load(engine: Engine, bytes: Uint8Array): Handle & { worn(): boolean } {
  const { malloc, free } = engine.pdfium.wasmExports;
  // FPDF_FILEACCESS: the length, the function that reads a block, and its first argument.
  const pointer = malloc(12);
  const { files, readBlock } = fileAccessOf(engine);
  engine.pdfium.HEAP32.set([bytes.length, readBlock, pointer], pointer / 4);
  files.set(pointer, bytes);
  const release = (): void => {
    files.delete(pointer);
    free(pointer);
  };
  const document = engine.FPDF_LoadCustomDocument(pointer, '');
  if (!document) {
    release();
    throw engine.FPDF_GetLastError() === PASSWORD_NEEDED
      ? new CitetrailError('encrypted-pdf', phrase('pdf.encrypted'), {
          next: phrase('pdf.encrypted.next'),
        })
      : damagedPdf(phrase('pdf.damaged'));
  }
  const pages = new Map<number, OpenPage>();
  let loads = 0;
  const unload = ([number, { page, textPage }]: [number, OpenPage]): void => {
    engine.FPDFText_ClosePage(textPage);
    engine.FPDF_ClosePage(page);
    pages.delete(number);
  };
  return {
    document,
    worn: () => loads >= PAGES_PER_OPENING,
    page(number) {
      const known = pages.get(number);
      if (known) return known;
      if (pages.size >= LOADED_PAGES) [...pages].slice(0, 1).forEach(unload);
      const page = engine.FPDF_LoadPage(document, number - 1);
      if (!page) throw damagedPdf(phrase('pdf.damaged-page', { page: number }));
      const loaded = { engine, document, page, textPage: engine.FPDFText_LoadPage(page) };
      pages.set(number, loaded);
      loads++;
      return loaded;
    },
    close() {
      [...pages].forEach(unload);
      engine.FPDF_CloseDocument(document);
      release();
      open.delete(bytes);
    },
  };
}

export function damagedPdf(message: Phrase, cause?: unknown): CitetrailError {
  return new CitetrailError('damaged-pdf', message, { next: phrase('pdf.damaged.next'), cause });
}
