// Each file that Node loads costs time, and the bundler's own split would spread a small `verify` over dozens.
// These chunk groups gather what it needs into four. Every other module goes where its dynamic imports put it.
import { resolve } from 'node:path';

const CLAIMS = ['src/verify/support/support.ts'];
const COMMAND = ['src/cli/main.ts', 'src/cli/commands/verify.ts', 'src/render/terminal/report.ts'];

/** The modules that `roots` import, directly or not. */
function importedBy(roots, graph, { evenLazily = false } = {}) {
  const found = new Set(roots.map((root) => resolve(root)));
  for (const id of found) {
    const { importedIds = [], dynamicallyImportedIds = [] } = graph.getModuleInfo(id) ?? {};
    for (const next of [...importedIds, ...(evenLazily ? dynamicallyImportedIds : [])]) found.add(next);
  }
  return found;
}

/** A module goes into the first chunk that lists it. */
const CHUNKS = {
  checks(graph) {
    // The claim checks load on first use, so the few of their modules that are needed sooner must not lie with them.
    const early = importedBy(['src/index.ts', ...COMMAND], graph);
    const shared = [...importedBy(CLAIMS, graph)].filter((id) => early.has(id));
    return importedBy(['src/verify/verify.ts', ...shared], graph);
  },
  claims: (graph) => importedBy(CLAIMS, graph),
  // Apart from the rest of the command, since browsers load these too and have no Node built-ins.
  portable(graph) {
    const inBrowsers = importedBy(['src/index.ts'], graph, { evenLazily: true });
    return new Set([...importedBy(COMMAND, graph)].filter((id) => inBrowsers.has(id)));
  },
  command: (graph) => importedBy(COMMAND, graph),
};

export const groups = Object.entries(CHUNKS).map(([name, modulesOf], index, all) => {
  let modules;
  return {
    priority: all.length - index,
    name(id, graph) {
      modules ??= modulesOf(graph);
      return modules.has(id) ? name : null;
    },
  };
});
