import { type Finding, finding } from '../../model/finding.ts';
import { phrase, together } from '../../model/messages/phrase.ts';
import { sourceName } from '../../sources/numbering.ts';

import { replayedCitations } from '../blocks.ts';
import { tracer } from '../trace.ts';
import { checkTitle } from './shapes.ts';
import type { LintSubject } from './subject.ts';

const REBUILD = phrase('request.rebuild');

/** Citations in earlier answers. The API refuses some of what it sent itself, such as `file_id` and long titles. */
export function* checkReplay({ blocks, sources, limits, continues }: LintSubject): Iterable<Finding> {
  const trace = tracer(sources);
  for (const { citation, path, turn } of replayedCitations(blocks)) {
    if (citation.file_id !== undefined) {
      const message = phrase('request.replayed-file-id');
      yield finding('replayed-file-id', {
        message,
        path: `${path}.file_id`,
        fix: together(phrase('request.remove'), REBUILD),
      });
    }
    const fix = together(phrase('request.replayed-title.fix'), REBUILD);
    yield* checkTitle(citation.document_title, `${path}.document_title`, limits.replayedTitleLength, fix);

    if (continues) continue;
    const { state, named, found } = trace(citation, turn);
    if (state === 'holds') continue;
    if (!named) {
      const message = phrase('request.replayed-web', { url: String(citation.url) });
      const fix = phrase('request.replayed-web.fix');
      yield finding('replayed-web-result-missing', { message, path, fix });
      continue;
    }
    const gone = state === 'gone';
    const source = Number.isNaN(named.index) ? phrase('request.some-source') : sourceName(named);
    yield finding(gone ? 'replayed-source-missing' : 'replayed-quote-moved', {
      message: together(
        phrase(gone ? 'request.replayed-source-gone' : 'request.replayed-quote-moved', { source }),
        found && phrase('request.replayed-quote-is-in', { source: sourceName(found) }),
      ),
      path,
      fix: together(phrase('request.replayed-source.fix'), REBUILD),
    });
  }
}
