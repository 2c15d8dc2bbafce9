import type { Report } from '../model/report.ts';
import { currentOutcome, OUTCOMES } from '../model/summary.ts';
import { isWanted, type Want } from './check.ts';

/** The reports that a page shows in full. However long the log, they are few enough to open and to read. */
export interface Sample {
  want(): Want;
  add(report: Report): void;
  /** Failures first. */
  reports(): Report[];
}

/** As the page fills, it takes only reports with a problem, and then only failures. */
const ROOM: [Want, count: number, bytes: number][] = [
  ['all', 1000, 10e6],
  ['warnings', 1200, 14e6],
  ['errors', 1500, 20e6],
];

const rank = (report: Report): number => OUTCOMES.indexOf(currentOutcome(report));

export function createSample(): Sample {
  const reports: Report[] = [];
  /** Pictures have a limit of their own, but each Report from a worker brings its own copy. */
  const pictures = new Map<string, string>();
  let size = 0;
  const want = (): Want =>
    ROOM.find(([, count, bytes]) => reports.length < count && size < bytes)?.[0] ?? 'none';
  return {
    want,
    add(report) {
      if (!isWanted(want(), report)) return;
      reports.push(report);
      size += JSON.stringify({ ...report, pageImages: undefined }).length;
      for (const image of report.pageImages ?? []) {
        image.url = pictures.get(image.url) ?? image.url;
        pictures.set(image.url, image.url);
      }
    },
    reports: () => reports.toSorted((a, b) => rank(a) - rank(b)),
  };
}
