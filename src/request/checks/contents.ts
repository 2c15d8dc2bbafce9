import { CitetrailError, wordingOf } from '../../model/error.ts';
import { type Finding, finding } from '../../model/finding.ts';
import { type Phrase, phrase, type Wording } from '../../model/messages/phrase.ts';
import { citationsEnabled, sourceName } from '../../sources/numbering.ts';
import type { Source } from '../../sources/open.ts';
import { sizeText } from '../../text/sizes.ts';
import { sourceOf } from '../blocks.ts';
import { generationOf } from '../models.ts';
import type { LintSubject } from './subject.ts';

const PLATFORMS = {
  anthropic: { name: phrase('request.the-api'), limit: 'requestBytes' },
  bedrock: { name: 'Bedrock', limit: 'bedrockRequestBytes' },
  vertex: { name: 'Vertex', limit: 'vertexRequestBytes' },
} as const;

/** A `context` this long, and longer than its document, probably holds what the user wants cited. */
const LONG_CONTEXT = 500;

export function* checkSize({ request, limits, platform }: Omit<LintSubject, 'sources'>): Iterable<Finding> {
  const { name, limit } = PLATFORMS[platform];
  const json = serialize(request);
  // A UTF-16 unit takes at most three bytes, so most requests need no encoding.
  const size = json.length * 3 <= limits[limit] ? 0 : new Blob([json]).size;
  if (size <= limits[limit]) return;
  yield finding('request-too-large', {
    message: phrase('request.too-large', {
      size: sizeText(size),
      platform: name,
      most: sizeText(limits[limit]),
    }),
    path: 'request',
    fix: phrase(platform === 'anthropic' ? 'request.too-large.upload' : 'request.too-large.fix'),
  });
}

function serialize(request: object): string {
  try {
    return JSON.stringify(request);
  } catch (cause) {
    throw new CitetrailError('invalid-request', phrase('request.not-json', { problem: wordingOf(cause) }), {
      next: phrase('request.not-json.next'),
      cause,
    });
  }
}

/** What the sources hold: whether the API can read it, and whether it can be cited and checked. */
export function* checkContents(subject: LintSubject): Iterable<Finding> {
  const { blocks, sources, platform, counting } = subject;
  const sent = sources.all.filter((source) => source.fetchedFrom === undefined);
  for (const source of sent) {
    const { block, body } = source;
    const { type } = sourceOf(block);
    const path = `${source.path}.source`;
    const remote = type === 'url' || type === 'file';
    if (remote && (counting || platform !== 'anthropic')) {
      const message = phrase('request.source-unsupported', {
        platform: counting ? phrase('request.token-counting') : PLATFORMS[platform].name,
        type,
      });
      yield finding('source-unsupported', { message, path, fix: phrase('request.source-unsupported.fix') });
    } else if (remote && !source.info.copy) {
      const message = phrase('request.no-copy', { source: sourceName(source) });
      const fix = phrase('request.no-copy.fix', { index: source.index });
      if (citationsEnabled(source)) yield finding('no-local-copy', { message, path, fix });
    } else if (type === 'base64' || source.pdf) yield* checkPdf(source, path);

    const { length } = typeof block.context === 'string' ? block.context : '';
    if (length > LONG_CONTEXT && body?.unit === 'char' && length > body.size) {
      const message = phrase('request.long-context');
      const fix = phrase('request.long-context.fix');
      yield finding('content-uncitable', { message, path: `${source.path}.context`, fix });
    }
  }
  yield* checkPages(subject, sent);
  const image = sent.some(citationsEnabled) && blocks.find(({ block }) => block.type === 'image');
  if (image) {
    const fix = phrase('request.image.fix');
    yield finding('content-uncitable', { message: phrase('request.image'), path: image.path, fix });
  }
}

function* checkPdf(source: Source, path: string): Iterable<Finding> {
  const { pdf, problem } = source;
  const name = source.title ?? sourceName(source);
  const refused = (problem: Wording, fix: Phrase): Finding =>
    finding('pdf-refused', { message: phrase('common.located', { name, problem }), path, fix });
  if (pdf?.encrypted) {
    const message = phrase('request.pdf-encrypted', { name });
    yield finding('pdf-restricted', {
      message,
      path,
      fix: phrase('request.pdf-encrypted.fix'),
    });
  } else if (problem?.code.includes('pdf')) yield refused(wordingOf(problem), problem.nextPhrase);
  else if (!pdf) yield refused(phrase('request.not-pdf'), phrase('request.not-pdf.fix'));
}

function* checkPages({ request, limits }: LintSubject, sources: Source[]): Iterable<Finding> {
  const pdfs = sources.filter((source) => source.pdf);
  const pages = pdfs.reduce((sum, { pdf }) => sum + (pdf?.pageCount ?? 0), 0);
  const details = { path: pdfs.at(-1)?.path ?? 'request', fix: phrase('request.pages.fix') };
  const generation = generationOf(request.model);
  if (pages > limits.pdfPages) {
    const message = phrase('request.pages', { pages, most: limits.pdfPages });
    yield finding('too-many-pages', { ...details, message });
  } else if (pages > limits.smallContextPdfPages && (generation ?? 0) < 406) {
    // Before 4.6, only Sonnet 4 could have a window of 1M tokens, and only as a beta.
    const certain = generation !== undefined && !/sonnet-4/.test(String(request.model));
    yield finding(certain ? 'too-many-pages' : 'model-dependent', {
      ...details,
      message: phrase('request.pages.small-model', { pages, most: limits.smallContextPdfPages }),
    });
  }
}
