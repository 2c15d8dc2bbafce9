import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { availableParallelism, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Page, Worker } from 'tesseract.js';
import { CitetrailError } from '../../../model/error.ts';
import { phrase } from '../../../model/messages/phrase.ts';
import type { Pdf } from '../../../pdf/pdf.ts';
import type { LoadOptions } from '../../options.ts';
import { linesOfImage, type RecognisedLine, sureShare } from './lines.ts';

const LANGUAGES = ['eng', 'chi_sim'];
/** The longer side in pixels: 200 dots an inch on A4, below which small Chinese print is misread. */
const SIZE = 2340;
/** A page is the right way up when OCR is sure of this much of it. */
const UPRIGHT = 0.7;
/** Each holds about 200 MB. */
const WORKERS = 4;

/** Reads the images of these pages, on this machine. The result is by page number. */
export async function recognize(
  pdf: Pdf,
  pages: readonly number[],
  onProgress?: LoadOptions['onProgress'],
): Promise<Map<number, RecognisedLine[]>> {
  const result = new Map<number, RecognisedLine[]>();
  const waiting = pages.toReversed();
  const work = async (): Promise<void> => {
    const worker = await startWorker();
    try {
      for (let page = waiting.pop(); page; page = waiting.pop()) {
        result.set(page, await readPage(worker, pdf, page));
        onProgress?.({ stage: 'ocr', done: result.size, total: pages.length });
      }
    } finally {
      // After a failure the other workers stop too.
      waiting.length = 0;
      await worker.terminate();
    }
  };
  await Promise.all(Array.from({ length: Math.min(pages.length, availableParallelism(), WORKERS) }, work));
  return result;
}

/** Sheets go through a scanner any way up, so a page that reads badly is turned and tried again. */
async function readPage(worker: Worker, pdf: Pdf, page: number): Promise<RecognisedLine[]> {
  let best: RecognisedLine[] = [];
  for (const turns of [0, 2, 1, 3]) {
    const image = pdf.png(page, SIZE, turns);
    const lines = linesOfImage(await read(worker, image.bytes, page), image, turns);
    if (!turns || sureShare(lines) > sureShare(best)) best = lines;
    if (!best.length || sureShare(best) >= UPRIGHT) break;
  }
  return best;
}

async function read(worker: Worker, png: Uint8Array, page: number): Promise<Page> {
  try {
    return (await worker.recognize(Buffer.from(png), {}, { text: false, blocks: true })).data;
  } catch (cause) {
    throw new CitetrailError('ocr-failed', phrase('documents.ocr.failed', { page }), {
      next: phrase('documents.ocr.failed.next'),
      cause,
    });
  }
}

async function startWorker(): Promise<Worker> {
  const { tesseract, data } = await packages();
  // Tesseract wants all languages in one folder, and would download any that it did not find.
  const langPath = await mkdtemp(join(tmpdir(), 'citetrail-ocr-'));
  try {
    for (const [name, path] of data) await copyFile(path, join(langPath, name));
    const worker = await new Promise<Worker>((resolve, errorHandler) => {
      const options = { langPath, cacheMethod: 'none', errorHandler };
      tesseract.createWorker(LANGUAGES, tesseract.OEM.LSTM_ONLY, options).then(resolve, errorHandler);
    });
    await worker.setParameters({
      tessedit_pageseg_mode: tesseract.PSM.AUTO,
      preserve_interword_spaces: '1',
      user_defined_dpi: '200',
      debug_file: '/dev/null',
    });
    return worker;
  } finally {
    await rm(langPath, { recursive: true, force: true });
  }
}

async function packages(): Promise<{ tesseract: typeof import('tesseract.js'); data: [string, string][] }> {
  const names = LANGUAGES.map((language) => `@tesseract.js-data/${language}`);
  try {
    const { resolve } = createRequire(import.meta.url);
    const data = LANGUAGES.map((language, index): [string, string] => {
      const file = `${language}.traineddata.gz`;
      return [file, join(dirname(resolve(names[index] as string)), '4.0.0_best_int', file)];
    });
    return { tesseract: (await import('tesseract.js')).default, data };
  } catch (cause) {
    throw new CitetrailError('ocr-not-installed', phrase('documents.ocr.not-installed'), {
      next: phrase('documents.ocr.not-installed.next', { packages: names.join(' ') }),
      cause,
    });
  }
}
