import type { LiveEvent } from '../../render/live.ts';
import { CitetrailAnswer } from '../../viewer/index.ts';
import { type AnswerEntry, hasContent, isUnderWay, reportOf } from '../protocol.ts';
import { state } from './state.ts';

/** Makes the function that draws an entry's latest state, in a viewer inside `container`. */
export function answerDrawer(container: Element): (entry: AnswerEntry) => void {
  let viewer: CitetrailAnswer | undefined;
  let latest: AnswerEntry;
  /** What the viewer was started for. It is started again, from the first event, when that changes. */
  let started = '';
  let wake = (): void => {};

  async function* events(): AsyncGenerator<LiveEvent> {
    for (let at = 0; ; at++) {
      while (at === latest.parts.length && isUnderWay(latest))
        await new Promise<void>((resume) => (wake = resume));
      // With no report to come, the viewer marks the text as incomplete. The page itself says why.
      yield latest.parts[at] ?? { type: 'error', message: '' };
    }
  }

  return (entry) => {
    latest = entry;
    const report = reportOf(entry);
    const wanted = `${state.language} ${!report && !isUnderWay(entry)}`;
    container.toggleAttribute('hidden', !hasContent(entry));
    if (!entry.parts.length) return;
    if (wanted === started) return wake();
    started = wanted;
    viewer ??= container.appendChild(new CitetrailAnswer());
    viewer.lang = state.language;
    if (!report) void viewer.stream(events());
    else if (viewer.report !== report) viewer.report = report;
  };
}
