import { CitetrailError, messageOf } from '../../model/error.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { citationsEnabled, nameOf } from '../../sources/numbering.ts';
import type { Source } from '../../sources/open.ts';
import { sourceOf } from '../blocks.ts';
import { generationOf } from '../models.ts';
import type { Subject } from './subject.ts';

const PLATFORMS = {
  anthropic: { name: 'The API', limit: 'requestBytes' },
  bedrock: { name: 'Bedrock', limit: 'bedrockRequestBytes' },
  vertex: { name: 'Vertex', limit: 'vertexRequestBytes' },
} as const;

/** A `context` this long, and longer than its document, probably holds what the user wants cited. */
const LONG_CONTEXT = 500;

const megabytes = (bytes: number): string => `${Number((bytes / 2 ** 20).toFixed(1))} MB`;

export function* checkSize({ request, limits, platform }: Omit<Subject, 'sources'>): Iterable<Finding> {
  const { name, limit } = PLATFORMS[platform];
  const json = serialize(request);
  // A UTF-16 unit takes at most three bytes, so most requests need no encoding.
  const size = json.length * 3 <= limits[limit] ? 0 : new Blob([json]).size;
  if (size <= limits[limit]) return;
  yield finding('request-too-large', {
    message: `The request is ${megabytes(size)}. ${name} takes ${megabytes(limits[limit])}.`,
    path: 'request',
    fix: `Send fewer documents${platform === 'anthropic' ? ', or send them through the Files API with --upload' : ''}.`,
  });
}

function serialize(request: object): string {
  try {
    return JSON.stringify(request);
  } catch (cause) {
    throw new CitetrailError('invalid-request', `The request cannot be sent as JSON: ${messageOf(cause)}`, {
      next: 'Look for a cycle, very deep nesting, or documents of hundreds of megabytes.',
      cause,
    });
  }
}

/** What the sources hold: whether the API can read it, and whether it can be cited and checked. */
export function* checkContents(subject: Subject): Iterable<Finding> {
  const { blocks, sources, platform, counting } = subject;
  const sent = sources.all.filter((source) => source.fetchedFrom === undefined);
  for (const source of sent) {
    const { block, body } = source;
    const { type } = sourceOf(block);
    const path = `${source.path}.source`;
    const remote = type === 'url' || type === 'file';
    if (remote && (counting || platform !== 'anthropic')) {
      const message = `${counting ? 'Token counting' : PLATFORMS[platform].name} takes no ${type} source.`;
      yield finding('source-unsupported', { message, path, fix: 'Send its content in the request.' });
    } else if (remote && !source.info.copy) {
      const message = `The content of ${nameOf(source)} is not in the request, so its citations cannot be checked.`;
      const fix = `Keep a copy, and give it to verify with --source ${source.index}=FILE.`;
      if (citationsEnabled(source)) yield finding('no-local-copy', { message, path, fix });
    } else if (type === 'base64' || source.pdf) yield* checkPdf(source, path);

    const { length } = typeof block.context === 'string' ? block.context : '';
    if (length > LONG_CONTEXT && body?.unit === 'char' && length > body.size) {
      const message = 'The context is longer than its document, and cannot be cited.';
      const fix = 'Move what should be cited into the source.';
      yield finding('content-uncitable', { message, path: `${source.path}.context`, fix });
    }
  }
  yield* checkPages(subject, sent);
  const image = sent.some(citationsEnabled) && blocks.find(({ block }) => block.type === 'image');
  if (image) {
    const fix = 'Send any text in it as a document.';
    yield finding('content-uncitable', { message: 'Images cannot be cited.', path: image.path, fix });
  }
}

function* checkPdf(source: Source, path: string): Iterable<Finding> {
  const { pdf, problem } = source;
  const refused = (message: string, fix: string): Finding =>
    finding('pdf-refused', { message: `${source.title ?? nameOf(source)}: ${message}`, path, fix });
  if (pdf?.encrypted) {
    const message = `${source.title ?? nameOf(source)} is encrypted, although it opens without a password.`;
    yield finding('pdf-restricted', {
      message,
      path,
      fix: 'Save a copy without it, as `qpdf --decrypt` does.',
    });
  } else if (problem?.code.includes('pdf')) yield refused(problem.message, problem.next);
  else if (!pdf)
    yield refused(
      'The data is not a PDF in base64.',
      'Send the base64 of a whole PDF, with no "data:" prefix.',
    );
}

function* checkPages({ request, limits }: Subject, sources: Source[]): Iterable<Finding> {
  const pdfs = sources.filter((source) => source.pdf);
  const pages = pdfs.reduce((sum, { pdf }) => sum + (pdf?.pageCount ?? 0), 0);
  const details = { path: pdfs.at(-1)?.path ?? 'request', fix: 'Split the PDF, or send fewer.' };
  const generation = generationOf(request.model);
  if (pages > limits.pdfPages) {
    const message = `The request has ${pages} PDF pages; the API takes ${limits.pdfPages}.`;
    yield finding('too-many-pages', { ...details, message });
  } else if (pages > limits.smallContextPdfPages && (generation ?? 0) < 406) {
    // Before 4.6, only Sonnet 4 could have a window of 1M tokens, and only as a beta.
    const certain = generation !== undefined && !/sonnet-4/.test(String(request.model));
    yield finding(certain ? 'too-many-pages' : 'model-dependent', {
      ...details,
      message: `The request has ${pages} PDF pages; a model whose context window is under 1M tokens takes ${limits.smallContextPdfPages}.`,
    });
  }
}
