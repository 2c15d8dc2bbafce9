// Finds a target's own modules without running it, since a replay runs none of the user's code.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { readBytes } from '../../disk/read.ts';

/**
 * One pattern reads ES modules, CommonJS and TypeScript alike. It also matches an import in a comment, which at worst
 * watches one file too many. A package's name does not start with a dot, a slash or "#".
 */
const IMPORT =
  /\b(?:from|import|require)(?:\s|\(|new URL|\/\*[^*]*\*\/|\/\/[^\n]*\n){0,200}(['"`])((?:[./#]|file:).*?)\1/g;
const CODE = /\.[cm]?[jt]sx?$/;
const ENDINGS = ['', '.js', '.ts', '.tsx', '.jsx', '.json', '/index.js', '/index.ts'];

/** The real paths of the modules that a module imports, at any depth, apart from installed packages. */
export async function localImports(entry: string): Promise<string[]> {
  const found = new Set([realpathSync(entry)]);
  for (const module of found) {
    if (!CODE.test(module)) continue;
    for (const [, , specifier = ''] of Buffer.from(await readBytes(module))
      .toString()
      .matchAll(IMPORT)) {
      for (const path of filesOf(specifier, module))
        if (!/[\\/]node_modules[\\/]/.test(path)) found.add(realpathSync(path));
    }
  }
  return [...found].slice(1).sort();
}

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

function filesOf(specifier: string, module: string): string[] {
  try {
    if (specifier.startsWith('#')) return [createRequire(module).resolve(specifier)];
    if (specifier.includes('${')) return filesLike(specifier, dirname(module));
    const path = fileURLToPath(new URL(specifier, pathToFileURL(module)));
    // TypeScript imports "a.ts" as "a.js".
    const candidates = [...ENDINGS.map((ending) => path + ending), path.replace(/js(x?)$/, 'ts$1')];
    return candidates.filter(isFile).slice(0, 1);
  } catch {
    // It names no file. If the target needs one, loading the target says so.
    return [];
  }
}

/** Each file that a computed name, such as `./prompts/${language}.js`, could stand for. */
function filesLike(template: string, base: string): string[] {
  const start = template.slice(0, template.indexOf('${'));
  const ending = template.slice(template.lastIndexOf('}') + 1);
  const cut = start.lastIndexOf('/') + 1;
  const folder = resolve(base, start.slice(0, cut));
  return readdirSync(folder)
    .filter((name) => name.startsWith(start.slice(cut)))
    .map((name) => join(folder, name, ending.startsWith('/') ? ending : ''))
    .filter((path) => (ending ? path.endsWith(join(ending)) : CODE.test(path)) && isFile(path));
}
