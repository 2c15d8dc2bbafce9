// A page is sent to other people, and the sender's folders are no business of theirs.
import type { Finding } from '../../model/finding.ts';
import type { Passage, Report } from '../../model/report.ts';
import { cellOf, type Section, type View } from '../view/view.ts';

/**
 * A name from the root or the home folder, or one with folders and an extension: "logs/calls.jsonl:12". A colon before
 * the folders makes it a URL, or a heading such as "Gate: ci/suite.yaml".
 */
const PATH =
  /^(?:[a-z]:|~|\.\.?)?[\\/].+[\\/].|^[^\n:：]{1,500}[\\/][^\\/]+\.[a-z]\w{0,6}(?:[:#]\d+)*(?: \(.*\))?$/i;
const HOME_FOLDERS = /(?<![\w/.])(?:\/(?:home|Users|root|tmp|var)\/|[a-z]:\\)(?:[^\s\\/"']+[\\/])*/gi;

type Rename = (name: string) => string;

/** The view with each path cut to its file's name, and as many folders as tell it from the others. */
export function withFileNames(view: View): View {
  const paths = new Set<string>();
  renamed(view, (name) => {
    if (PATH.test(name)) paths.add(name);
    return name;
  });
  const names = shortestTails([...paths]);
  return names.size ? renamed(view, (name) => names.get(name) ?? name) : view;
}

export function shortestTails(paths: string[]): Map<string, string> {
  const names = new Map<string, string>();
  for (let length = 1, left = paths; left.length; length++) {
    const tails = left.map((path) => path.split(/[\\/]/).filter(Boolean).slice(-length).join('/'));
    const counts = new Map<string, number>();
    for (const tail of tails) counts.set(tail, (counts.get(tail) ?? 0) + 1);
    for (const [index, path] of left.entries()) {
      const tail = tails[index] as string;
      if (counts.get(tail) === 1 || tail.split('/').length < length) names.set(path, tail);
    }
    left = left.filter((path) => !names.has(path));
  }
  return names;
}

/** A message can name any file. One about a sentence quotes the sources instead, whose words must stay. */
export function withoutFolders(finding: Finding): Finding {
  if (finding.claim !== undefined || finding.citation !== undefined) return finding;
  return {
    ...finding,
    message: finding.message.replace(HOME_FOLDERS, ''),
    fix: finding.fix?.replace(HOME_FOLDERS, ''),
  };
}

function renamed(view: View, rename: Rename): View {
  return {
    ...view,
    title: view.title && rename(view.title),
    sections: view.sections.map((section) => renamedSection(section, rename)),
    reports: view.reports?.map((report) => renamedReport(report, rename)),
  };
}

function renamedSection(section: Section, rename: Rename): Section {
  switch (section.type) {
    case 'measures':
      return section;
    case 'bars':
      return { ...section, rows: section.rows.map((row) => ({ ...row, label: rename(row.label) })) };
    case 'table': {
      const rows = section.rows.map((row) =>
        row.map((cell, at) => (at ? cell : { ...cellOf(cell), text: rename(cellOf(cell).text) })),
      );
      return { ...section, rows };
    }
    case 'findings': {
      const findings = section.findings.map((each) => ({ ...each, path: rename(each.path) }));
      return { ...section, title: section.title && rename(section.title), findings };
    }
  }
}

function renamedReport(report: Report, rename: Rename): Report {
  const { origin, citations, claims } = report;
  const passageOf = (passage?: Passage): Passage | undefined =>
    passage && { ...passage, title: rename(passage.title) };
  return {
    ...report,
    origin: origin?.name ? { ...origin, name: rename(origin.name) } : origin,
    citations: citations.map((each) => ({ ...each, passage: passageOf(each.passage) })),
    claims: claims.map((each) => ({
      ...each,
      // A reader can be a folder.
      model: each.model && rename(each.model),
      suggestion: passageOf(each.suggestion),
      disagreeing: passageOf(each.disagreeing),
    })),
  };
}
