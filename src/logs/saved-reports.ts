import { isRecord } from '../model/api.ts';
import { CitetrailError } from '../model/error.ts';
import { phrase } from '../model/messages/phrase.ts';
import type { Report } from '../model/report.ts';
import { type TrafficItem, unreadable } from '../traffic/calls/item.ts';
import { fieldsOf } from '../traffic/calls/loose.ts';
import { type TrafficReadOptions, textChunks } from '../traffic/files/chunks.ts';
import { fileItems, parsed, type Triage } from '../traffic/files/file.ts';
import { findInputs, isDataFile } from '../traffic/files/folder.ts';
import { createShardRegister, markIn } from './shard-marks.ts';
import { isFromEveryShard, isSkipped, unreadableReport } from './unreadable.ts';

/**
 * The reports that `verify` wrote as JSON or JSON Lines. What cannot be read becomes a failed Report.
 * At the end it throws if a shard is missing, cut short or given twice.
 */
export async function* readReports(
  paths: readonly string[],
  options: TrafficReadOptions = {},
): AsyncGenerator<Report> {
  const seen = new Set<string>();
  const roll = createShardRegister();
  for await (const item of itemsIn(paths, options)) {
    const opened = parsed(item);
    const mark = 'value' in opened ? markIn(fieldsOf(opened.value)) : undefined;
    if (mark) roll.add(mark);
    const report = mark?.reports === 0 ? undefined : reportIn(opened);
    if (!report || isSkipped(report)) continue;
    if (isFromEveryShard(report)) {
      const key = `${report.origin?.name}\0${report.findings[0]?.message}`;
      if (seen.has(key)) continue;
      seen.add(key);
    }
    yield report;
  }
  roll.assertWhole();
}

async function* itemsIn(paths: readonly string[], options: TrafficReadOptions): AsyncGenerator<TrafficItem> {
  for (const input of findInputs(paths)) {
    if ('problem' in input) {
      yield input;
      continue;
    }
    const { path, inFolder } = 'path' in input ? input : { path: input.response, inFolder: true };
    // A run that had nothing to report writes a blank line. A file with no bytes is from a run that died.
    const triage: Triage = (head) => (/^\s+$/.test(head) ? 'skip' : 'read');
    if (!inFolder || isDataFile(path)) yield* fileItems(path, textChunks(path, options), triage);
  }
}

function reportIn(opened: ReturnType<typeof parsed>): Report | undefined {
  if (!('value' in opened)) return 'problem' in opened ? unreadableReport(opened) : undefined;
  try {
    assertReport(opened.value);
    return { ...opened.value, origin: { name: opened.name, ...opened.value.origin } };
  } catch (error) {
    return unreadableReport(unreadable(opened.name, error));
  }
}

function assertReport(value: unknown): asserts value is Report {
  const { formatVersion, ok, answer, sources, citations, claims, findings } = fieldsOf(value);
  if (typeof formatVersion === 'number' && formatVersion > 1) {
    throw new CitetrailError('invalid-report', phrase('logs.newer-report', { version: formatVersion }), {
      next: phrase('logs.newer-report.next'),
    });
  }
  const all = (list: unknown, test: (each: Record<string, unknown>) => boolean): boolean =>
    Array.isArray(list) && list.every((each) => isRecord(each) && test(each));
  const isReport =
    formatVersion === 1 &&
    typeof ok === 'boolean' &&
    typeof answer === 'string' &&
    all(sources, ({ kind }) => typeof kind === 'string') &&
    all(citations, ({ raw, span }) => isRecord(raw) && isRecord(span)) &&
    all(claims, ({ citations, span }) => Array.isArray(citations) && isRecord(span)) &&
    all(findings, (each) =>
      ['rule', 'severity', 'message', 'path'].every((key) => typeof each[key] === 'string'),
    );
  if (isReport) return;
  throw new CitetrailError('invalid-report', phrase('logs.not-a-report'), {
    next: phrase('logs.not-a-report.next'),
  });
}
