import type { AnswerEvent, Answered } from '../claude/live.ts';
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import type { CheckedCitation } from '../model/report.ts';
import { footnotes } from '../render/footnotes.ts';
import { harmless, palette } from '../render/terminal/layout.ts';
import { markerOf, reportToText } from '../render/terminal/report.ts';
import { excerpt } from '../text/excerpt.ts';
import { say } from './language.ts';
import type { Output } from './output.ts';
import { printNote } from './progress.ts';

/** Text before a search only says that one is coming, so it needs no notice. */
const RESTARTED = {
  stream: phrase('cli.stream-broke'),
  repair: phrase('cli.repairing'),
  tool: '',
};

/** Prints an answer as it arrives, with a marker for each citation, and then the rest of its Report. */
export async function printLive(
  events: AsyncIterable<AnswerEvent>,
  { write, terminal }: Output,
): Promise<Answered> {
  const colors = palette(terminal.color);
  const { yellow } = colors;
  let citations: CheckedCitation[] = [];
  let open = false;
  // Trailing whitespace waits, so that a marker can go before it.
  let held = '';
  const print = async (text: string): Promise<void> => {
    await write(text);
    open = !text.endsWith('\n');
  };
  try {
    for await (const event of events) {
      if (event.type === 'text') {
        const text = held + event.text;
        const visible = text.trimEnd();
        held = text.slice(visible.length);
        if (visible) await print(harmless(visible));
      } else if (event.type === 'citation') {
        citations.push(event.citation);
        await print(markerOf(event.citation, footnotes(citations).numbers.at(-1) as number, colors));
      } else if (event.type === 'restart') {
        const notice = RESTARTED[event.reason];
        if (open) await print(notice ? `\n\n${yellow(say(notice))}\n\n` : '\n\n');
        [citations, held] = [[], ''];
      } else if (event.type === 'search') {
        printNote(phrase('cli.searched', { query: excerpt(event.query, 100), count: event.results.length }));
      } else if (event.type === 'done') {
        const rest = reportToText(
          { ...event.report, question: undefined },
          { ...terminal, answerShown: true },
        );
        await print(open ? `\n\n${rest}` : rest);
        return event;
      }
    }
  } finally {
    if (open) await write('\n');
  }
  throw new CitetrailError('api-failed', phrase('cli.no-report'), { next: phrase('cli.no-report.next') });
}
