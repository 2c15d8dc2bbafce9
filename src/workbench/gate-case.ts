import { dump } from 'js-yaml';
import { isFactual } from '../model/measures.ts';
import { isInPlace, type Report } from '../model/report.ts';
import { isFlagged } from '../render/review.ts';

const HEADER = `# A case for \`citetrail gate\`. Save it beside its documents.
# It expects the passages that this answer cited soundly. Check them, and add the values that an answer must give:
#   expect: { answer: ["900"] }
`;

const slug = (text: string): string =>
  [...text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')].slice(0, 40).join('').replace(/^-|-$/g, '');

/** A suite of one case, which asks the same question and expects the same evidence. */
export function gateCase({ question = '', model, origin, sources, citations, claims }: Report): string {
  // The title of a chunk is the path of its file.
  const searched = sources.some(({ kind }) => kind === 'search_result');
  const named = sources.map(
    ({ name, title }, index) => (searched ? title : name) ?? title ?? `document-${index}.txt`,
  );
  const files = searched ? [...new Set(named)] : named;
  const stems = files.map((file) => slug(file.replace(/\.\w+$/, '')) || 'document');
  const ids = stems.map((stem, index) => (stems.indexOf(stem) === index ? stem : `${stem}-${index}`));
  const doubted = new Set(claims.filter(isFlagged).flatMap((claim) => claim.citations));
  const cites = new Map<string, { document?: string; quote: string }>();
  for (const [index, citation] of citations.entries()) {
    if (!citation.passage || !isInPlace(citation) || doubted.has(index)) continue;
    const { source = -1 } = citation.passage;
    const cite = {
      document: ids[searched ? files.indexOf(named[source] ?? '') : source],
      quote: citation.passage.text.trim(),
    };
    cites.set(JSON.stringify(cite), cite);
  }
  const declined = claims.some((claim) => claim.status === 'abstention') && !claims.some(isFactual);
  const only = {
    id: slug(question) || 'case',
    kind: declined ? 'unanswerable' : 'direct',
    question,
    expect: declined || !cites.size ? undefined : { cites: [...cites.values()] },
  };
  const documents = Object.fromEntries(ids.map((id, index) => [id, files[index]]));
  return (
    HEADER +
    dump(
      { model: origin?.offline ? undefined : model, search: searched || undefined, documents, cases: [only] },
      { lineWidth: -1, skipInvalid: true },
    )
  );
}
