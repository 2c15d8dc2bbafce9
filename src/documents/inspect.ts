import { displayName, readBytes } from '../disk/read.ts';
import type { TextBlock } from '../model/api.ts';
import type { Document } from '../model/document.ts';
import { located } from '../model/error.ts';
import { applySeverities, type Finding, finding, hasError, type SeverityOptions } from '../model/finding.ts';
import type { Inspection } from '../model/inspection.ts';
import { codePoints } from '../text/code-points.ts';
import { excerpt, pageList } from '../text/excerpt.ts';
import { convertDocument, settle } from './convert.ts';
import { formatOf } from './formats.ts';
import type { ConvertOptions, LoadOptions } from './options.ts';
import { pagesOfKind, type SurveyedPdf } from './page-survey.ts';
import { megabytes } from './refusals.ts';

export interface InspectOptions extends LoadOptions, SeverityOptions {
  /** Keeps all of the text in `content`, not only its start. */
  text?: boolean;
  countTokens?: (document: Document) => Promise<Pick<Inspection, 'tokens' | 'tokensFor'>>;
}

type Facts = Omit<Inspection, 'formatVersion' | 'ok' | 'name' | 'kind' | 'bytes' | 'characters' | 'places'>;

const PREVIEW_PLACES = 5;

/** Says what would be sent for a file, and what in it cannot be cited. */
export async function inspectFile(path: string, options: InspectOptions = {}): Promise<Inspection> {
  const name = displayName(path);
  const bytes = await readBytes(path, options.limits?.fileBytes);
  const named = (error: unknown): never => {
    throw located(name, error);
  };
  const kind = await Promise.resolve()
    .then(() => formatOf(name, bytes))
    .catch(named);
  const settled = { ...options, ...settle(name, bytes, options) };
  const facts = await (kind === 'pdf'
    ? pdfFacts(bytes, settled)
    : documentFacts(await convertDocument(name, bytes, options), options)
  ).catch(named);

  const { content, sentBytes } = facts;
  if (sentBytes > settled.limits.requestBytes) {
    const message = `It would take ${megabytes(sentBytes)}, and a request holds ${megabytes(settled.limits.requestBytes)}.`;
    facts.findings.push(
      finding('document-too-large', { message, path: name, fix: 'Use --upload, or split it.' }),
    );
  }
  const findings = applySeverities(
    facts.findings.map((each) => ({ ...each, path: each.path || name })),
    options,
  );
  const preview = (): Inspection['content'] =>
    content
      .filter(({ text }) => text.trim())
      .slice(0, PREVIEW_PLACES)
      .map(({ place, text }) => ({ place, text: excerpt(text) }));
  return {
    formatVersion: 1,
    ok: !hasError(findings),
    name,
    kind,
    bytes: bytes.length,
    ...facts,
    characters: content.reduce((sum, { text }) => sum + codePoints(text).length, 0),
    places: content.length,
    content: options.text ? content : preview(),
    findings,
  };
}

async function documentFacts(document: Document, { countTokens }: InspectOptions): Promise<Facts> {
  const { block, info } = document;
  const source = block.source as { data?: string; content?: TextBlock[] };
  const text = source.data ?? '';
  const { toUnit } = codePoints(text);
  const content: Inspection['content'] = info.map
    ? []
    : text.split(/(?<=\n|\r(?!\n))/).map((line, at) => ({ place: `line ${at + 1}`, text: line }));
  for (const { start, end, label } of info.map ?? []) {
    const piece = source.content?.[start]?.text ?? text.slice(toUnit(start), toUnit(end));
    const last = content.at(-1);
    if (last?.place === label) last.text += piece;
    else content.push({ place: label, text: piece });
  }
  return {
    unit: source.content ? 'block' : 'char',
    sentBytes: Buffer.byteLength(JSON.stringify(source)),
    blocks: source.content?.length,
    ...(await countTokens?.(document)),
    content,
    findings: (info.notes ?? []).map((message) => finding('source-note', { message, path: '' })),
  };
}

async function pdfFacts(bytes: Uint8Array, options: InspectOptions & ConvertOptions): Promise<Facts> {
  const { asItIs, recognised, surveyPdf } = await import('./pdf/pdf.ts');
  const surveyed = await surveyPdf(bytes, options);
  const { pdf, kinds } = surveyed;
  const scanned = await recognised(surveyed, options);
  const citable = scanned !== undefined || kinds.includes('text');
  const facts: Facts = scanned
    ? await documentFacts(scanned, options)
    : {
        unit: 'page',
        // Worked out, not measured: a long scan in base64 would double the memory that this takes.
        sentBytes: Math.ceil(bytes.length / 3) * 4,
        ...(citable && (await options.countTokens?.(asItIs(surveyed, options)))),
        content: pagesOfKind(kinds, 'text').map((page) => ({
          place: `p. ${page}`,
          text: pdf.text(page).replaceAll('\x02', '-\n'),
        })),
        findings: [],
      };
  const uncitablePages = scanned?.info.uncitablePages ?? pagesOfKind(kinds, 'uncitable');
  const fix = options.ocr ? undefined : 'Use --ocr to make scanned pages citable.';
  if (!citable) {
    facts.findings.push(
      finding('nothing-citable', {
        message: 'No page has usable text, so it would not be sent.',
        path: '',
        fix,
      }),
    );
  } else if (uncitablePages.length) {
    const message = `There is no usable text on ${pageList(uncitablePages)}, which cannot be cited.`;
    facts.findings.push(finding('pages-uncitable', { message, path: '', fix }));
  }
  return {
    ...facts,
    pages: pdf.pageCount,
    uncitablePages,
    blankPages: pagesOfKind(kinds, 'blank'),
    comparedPages: options.ocr ? pagesOfKind(kinds, 'text') : undefined,
    findings: [...facts.findings, ...(options.ocr ? await layerFindings(surveyed, options) : [])],
  };
}

async function layerFindings({ pdf, kinds }: SurveyedPdf, { onProgress }: LoadOptions): Promise<Finding[]> {
  const [{ recognize }, { compareLayer }] = await Promise.all([
    import('./pdf/ocr/recognizer.ts'),
    import('./pdf/ocr/layer-check.ts'),
  ]);
  const pages = pagesOfKind(kinds, 'text');
  const lines = await recognize(pdf, pages, onProgress);
  return pages.flatMap((page) => compareLayer(pdf.text(page), lines.get(page) ?? [], page));
}
