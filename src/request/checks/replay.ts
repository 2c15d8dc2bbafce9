import { type Finding, finding } from '../../model/finding.ts';
import { nameOf } from '../../sources/numbering.ts';
import { replayedCitations } from '../blocks.ts';
import { tracer } from '../trace.ts';
import { checkTitle } from './shapes.ts';
import type { Subject } from './subject.ts';

const REBUILD = 'Build the history with toHistory, and trim it with trimHistory.';

/** Citations in earlier answers. The API takes back less than it gave. */
export function* checkReplay({ blocks, sources, limits, continues }: Subject): Iterable<Finding> {
  const trace = tracer(sources);
  for (const { citation, path, turn } of replayedCitations(blocks)) {
    if (citation.file_id !== undefined) {
      const message = 'The citation still has "file_id", which the API refuses in history.';
      yield finding('replayed-file-id', { message, path: `${path}.file_id`, fix: `Delete it. ${REBUILD}` });
    }
    const fix = `Set it to null. ${REBUILD}`;
    yield* checkTitle(citation.document_title, `${path}.document_title`, limits.replayedTitleLength, fix);

    if (continues) continue;
    const { state, named, found } = trace(citation, turn);
    if (state === 'holds') continue;
    if (!named) {
      const message = `No web-search result in the history has the URL ${citation.url}.`;
      const fix = 'Keep its web_search_tool_result block, or remove the citation.';
      yield finding('replayed-web-result-missing', { message, path, fix });
      continue;
    }
    const now = found ? ` Its quote is in ${nameOf(found)}.` : '';
    const gone = state === 'gone';
    const problem = gone ? 'is not in the history before it' : 'does not have the quote at that place';
    yield finding(gone ? 'replayed-source-missing' : 'replayed-quote-moved', {
      message: `The citation names ${Number.isNaN(named.index) ? 'a source' : nameOf(named)}, which ${problem}.${now}`,
      path,
      fix: `Renumber or remove it. ${REBUILD}`,
    });
  }
}
