import type { Finding } from '../../model/finding.ts';
import { gravestFirst } from '../../model/finding.ts';
import { phrase } from '../../model/messages/phrase.ts';
import { sayIn, translated } from '../../model/messages/translate.ts';
import type { Severity } from '../../model/rules/rule.ts';
import { excerpt } from '../../text/excerpt.ts';
import { sideLabels } from '../explain.ts';
import { findingIn } from '../translate.ts';
import { wordsFor } from '../words/index.ts';
import { harmless, type Paint, pad, palette, type TerminalOptions, widthOf, wrap } from './layout.ts';

const SHOWN = 300;

/** Errors first. `marker` names the footnote that a finding is about. Notes that repeat are shown once. */
export function findingsToText(
  findings: readonly Finding[],
  { color, columns = 100, language = 'en' }: TerminalOptions = {},
  marker: (finding: Finding) => string | undefined = () => undefined,
): string {
  const { bold, dim, red, yellow, cyan, green, underline } = palette(color);
  const say = sayIn(language);
  const paints: Record<Severity, Paint> = { error: red, warning: yellow, note: cyan };
  const groups = new Map<unknown, Finding[]>();
  for (const each of findings.toSorted(gravestFirst)) {
    const key = each.severity === 'note' ? each.rule + each.message : each;
    if (!groups.get(key)?.push(each)) groups.set(key, [each]);
  }
  return [...groups.values()]
    .map((group) => {
      const { severity, rule, message, path, expected, found, fix } = findingIn(
        language,
        group[0] as Finding,
        translated,
      );
      const markers = [...new Set(group.map(marker))].filter(Boolean).join('');
      const where = group.length > 1 ? say(phrase('render.times', { count: group.length })) : path;
      const head = [bold(harmless(rule)), markers, dim(harmless(where))].filter(Boolean).join('  ');
      const [ours, theirs] = sideLabels(rule, wordsFor(language));
      const width = Math.max(widthOf(ours), widthOf(theirs), 8) + 2;
      const row = (label: string, text?: string): string[] =>
        text ? [wrap(text, `${' '.repeat(11)}${dim(pad(label.toLowerCase(), width))}`, columns)] : [];
      return [
        wrap(
          head,
          `  ${(paints[severity] ?? red)(pad(say(phrase(`render.${paints[severity] ? severity : 'error'}`)), 9))}`,
          columns,
        ),
        wrap(harmless(message), ' '.repeat(11), columns),
        ...row(
          ours,
          stress(expected, found, (text) => underline(red(text))),
        ),
        ...row(
          theirs,
          stress(found, expected, (text) => underline(green(text))),
        ),
        ...row(say(phrase('render.fix')), fix && harmless(fix)),
      ].join('\n');
    })
    .join('\n\n');
}

/** Shows `text`, painting the words between its first and last difference from `other`. */
function stress(text: string | undefined, other: string | undefined, paint: Paint): string | undefined {
  if (!text || !other) return text && harmless(excerpt(text, SHOWN));
  const words = (of: string): string[] => harmless(excerpt(of, 5000)).match(/[a-z\d]+|./giu) ?? [];
  const [ours, theirs] = [words(text), words(other)];
  let head = 0;
  while (head < ours.length && ours[head] === theirs[head]) head++;
  let tail = 0;
  while (tail < Math.min(ours.length, theirs.length) - head && ours.at(-1 - tail) === theirs.at(-1 - tail))
    tail++;
  if (head + tail === 0) return harmless(excerpt(text, SHOWN));
  // In a long quote, the difference is what must stay in view.
  const before = (head > 40 ? '…' : '') + ours.slice(Math.max(0, head - 40), head).join('');
  const changed = ours.slice(head, ours.length - tail);
  const after =
    ours
      .slice(ours.length - tail)
      .slice(0, 40)
      .join('') + (tail > 40 ? '…' : '');
  return before + changed.slice(0, 120).map(paint).join('') + (changed.length > 120 ? '…' : after);
}
