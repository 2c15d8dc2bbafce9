import { isWanted, type Want } from '../../logs/check.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { findingsIn, problemsOf } from '../../render/problems.ts';
import { findingsToText } from '../../render/terminal/findings.ts';
import { harmless, palette, type TerminalOptions } from '../../render/terminal/layout.ts';
import { viewToText } from '../../render/terminal/view.ts';
import { summaryView } from '../../render/view/summary.ts';
import { wordsFor } from '../../render/words/index.ts';
import { chosenLanguage, say } from '../language.ts';
import type { ResultPrinter } from './many.ts';

/** Every failure is printed. The rest would bury them, so after this many exchanges they are only counted. */
const WARNED = 20;

/** The problems of each exchange as they come, then the summary. */
export function textPrinter(terminal: TerminalOptions): ResultPrinter {
  const { bold, dim, red, yellow } = palette(terminal.color);
  const language = chosenLanguage();
  let warned = 0;
  const want = (): Want => (warned < WARNED ? 'warnings' : 'errors');
  return {
    want,
    add({ digest, report }) {
      const isShown = report && isWanted(want(), report);
      const isWarned =
        digest.outcome === 'review' || digest.findings.some(({ severity }) => severity === 'warning');
      if (digest.ok && isWarned) warned++;
      if (!isShown) return '';
      const problems = problemsOf(report, wordsFor(language)).flatMap(findingsIn);
      // With no problem, it is a note that says what was not checked.
      const sign = report.ok ? yellow('!') : red('✗');
      return `${sign} ${bold(harmless(digest.name))}\n${findingsToText(problems.length ? problems : report.findings, { ...terminal, language })}\n\n`;
    },
    end(summary) {
      const more = say(phrase('logs.not-shown', { count: warned - WARNED }));
      return `${warned > WARNED ? `${dim(more)}\n\n` : ''}${viewToText(summaryView(summary, [], language), terminal)}`;
    },
  };
}
