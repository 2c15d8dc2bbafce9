import type { AnswerEvent, Answered } from '../claude/live.ts';
import { CitetrailError } from '../model/error.ts';
import { type CheckedCitation, isInPlace, type Report } from '../model/report.ts';
import { footnotes } from '../render/footnotes.ts';
import { harmless, palette, type TerminalOptions } from '../render/terminal/layout.ts';
import { OFFLINE_BANNER, reportToText } from '../render/terminal/report.ts';
import type { Output } from './output.ts';

const RESTARTED = 'The stream broke. Disregard the text above: the answer starts again.';

/** Prints an answer as it arrives, with a marker for each citation, and then the rest of its Report. */
export async function printLive(
  events: AsyncIterable<AnswerEvent>,
  { write, terminal }: Output,
  { offline }: { offline?: boolean },
): Promise<Answered> {
  const { green, red, yellow } = palette(terminal.color);
  let banner = offline ? `${yellow(OFFLINE_BANNER)}\n\n` : '';
  let citations: CheckedCitation[] = [];
  let open = false;
  // Trailing whitespace waits, so that a marker can go before it.
  let held = '';
  const print = async (text: string): Promise<void> => {
    await write(banner + text);
    [banner, open] = ['', !text.endsWith('\n')];
  };
  try {
    for await (const event of events) {
      if (event.type === 'text') {
        const text = held + event.text;
        const visible = text.trimEnd();
        held = text.slice(visible.length);
        if (visible) await print(harmless(visible));
      } else if (event.type === 'citation') {
        const number = footnotes([...citations, event.citation]).numbers.at(-1);
        citations.push(event.citation);
        if (isInPlace(event.citation)) await print(green(`[${number}]`));
        else
          await print(event.citation.position === 'unchecked' ? yellow(`[${number}?]`) : red(`[${number}✗]`));
      } else if (event.type === 'restart') {
        if (open) await print(`\n\n${yellow(RESTARTED)}\n\n`);
        [citations, held] = [[], ''];
      } else {
        const origin = offline ? undefined : event.report.origin;
        await print(`${open ? '\n\n' : ''}${withoutAnswer({ ...event.report, origin }, terminal)}`);
        return event;
      }
    }
  } finally {
    if (open) await write('\n');
  }
  throw new CitetrailError('api-failed', 'The answer ended with no report.', { next: 'Ask again.' });
}

function withoutAnswer(report: Report, terminal: TerminalOptions): string {
  const { bold } = palette(terminal.color);
  const headings = ['Answer', 'Answer (incomplete)'].map((heading) => `${bold(heading)}\n`);
  return reportToText({ ...report, question: undefined, answer: '' }, terminal)
    .split('\n\n')
    .filter((section) => !headings.some((heading) => section.startsWith(heading)))
    .join('\n\n');
}
