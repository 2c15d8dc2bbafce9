// Uses the package as a stranger would: installed outside the checkout, on Node and in a browser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { build, createServer, preview } from 'vite';
import { findChromium, launch } from '../test/browser.ts';
import { atPages, exchange, pdfDoc, quoting, says, textDoc } from '../test/exchanges.ts';

const ENTRIES = ['citetrail', 'citetrail/node', 'citetrail/viewer', 'citetrail/testing'];

const root = mkdtempSync(join(tmpdir(), 'citetrail-package-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));
const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

const quote = 'The tenant may not sublet the flat.';
const ofPdf = exchange([pdfDoc(readFileSync('examples/lease.pdf'))], [says(quote, atPages(quote, 1, 2))]);
// Under a new title, no score can have been cached, so the installed reader must run.
const reworded = (title: string) =>
  exchange([textDoc(quote, { title })], [says('Subletting is not allowed.', quoting(quote, quote))]);
const ofText = JSON.parse(readFileSync('examples/lease.json', 'utf8'));

/** Each page that a message names, and each file that a page links to, must have been installed. */
function assertDocs(installed: string): void {
  const files = readdirSync(installed, { recursive: true, encoding: 'utf8' }).filter(
    (file) => !file.includes('node_modules'),
  );
  const pathsIn = (file: string, pattern: RegExp) =>
    readFileSync(join(installed, file), 'utf8').match(pattern) ?? [];
  const wanted = files.flatMap((file) => {
    if (/^dist.*\.js$/.test(file)) return pathsIn(file, /(?<![\w/])docs\/[\w/-]+\.md/g);
    if (!file.endsWith('.md')) return [];
    return pathsIn(file, /(?<=\]\()(?!https?:)[^)#]+/g).map((link) => join(dirname(file), link));
  });
  assert(wanted.includes('docs/clients.md'));
  assert.deepEqual(
    [...new Set(wanted)].filter((path) => !existsSync(join(installed, path))),
    [],
  );
}

/** The published types must need no package that users do not get. */
function assertTypes(app: string): void {
  const imports = ENTRIES.map((entry) => `import '${entry}';`);
  writeFileSync(join(app, 'types.ts'), imports.join('\n'));
  const flags = [
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    '--types',
    'node',
    '--typeRoots',
    resolve('node_modules/@types'),
  ];
  execFileSync(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...flags, 'types.ts'], {
    cwd: app,
    stdio: 'inherit',
  });
}

function install(name: string, from: string): string {
  const app = join(root, name);
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{"private": true, "type": "module"}');
  writeFileSync(join(app, 'pdf.json'), JSON.stringify(ofPdf));
  run(app, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', from);
  const citetrail = (...args: string[]) => run(app, join(app, 'node_modules/.bin/citetrail'), ...args);

  assert.equal(
    JSON.parse(citetrail('verify', 'pdf.json', '--format', 'json')).citations[0].position,
    'exact',
  );
  citetrail('verify', 'pdf.json', '--format', 'html', '--output', 'report.html');
  assert.match(readFileSync(join(app, 'report.html'), 'utf8'), /data:image\/png;base64,/);
  citetrail('ask', '--offline', 'What does parking cost?', resolve('examples/addendum.docx'));
  const read = `import { verify } from 'citetrail'; console.log((await verify(${JSON.stringify(reworded(`${basename(root)} ${name}`))})).claims[0].decidedBy)`;
  assert.equal(run(app, process.execPath, '--input-type=module', '-e', read), 'reader\n');
  for (const entry of ENTRIES) {
    run(app, process.execPath, '--input-type=module', '-e', `await import('${entry}')`);
  }
  for (const unwanted of ['tesseract.js', '@tesseract.js-data', '@embedpdf/fonts-sc']) {
    assert(!existsSync(join(app, 'node_modules', unwanted)), `${unwanted} was installed unasked`);
  }
  assertTypes(app);
  assertDocs(join(app, 'node_modules/citetrail'));
  console.log(`ok: installed from ${name}`);
  return app;
}

async function inBrowser(app: string, chromium: string): Promise<void> {
  writeFileSync(join(app, 'index.html'), '<script type="module" src="/main.js"></script>');
  writeFileSync(
    join(app, 'main.js'),
    `import { toHtml, verify } from 'citetrail';
     import 'citetrail/viewer';
     window.check = async (exchange) => {
       const report = await verify(exchange);
       return [report.citations[0].position, report.sources[0].sha256.length, (await toHtml(report)).includes('tenant')];
     };`,
  );
  const warnings: string[] = [];
  const options = { root: app, configFile: false, logLevel: 'error' } as const;
  await build({ ...options, build: { rollupOptions: { onwarn: ({ message }) => warnings.push(message) } } });
  assert.deepEqual(warnings, []);

  const local = { host: '127.0.0.1', port: 0 };
  const servers = {
    'vite build': await preview({ ...options, preview: local }),
    'vite dev': await (await createServer({ ...options, server: local })).listen(),
  };
  const browser = await launch(chromium);
  for (const [name, server] of Object.entries(servers)) {
    const [url] = server.resolvedUrls.local;
    const page = await browser.newPage();
    await page.route(
      (to) => !to.href.startsWith(url),
      (route) => assert.fail(`The page asked for ${route.request().url()}`),
    );
    await page.goto(url);
    await page.waitForFunction('window.check');
    for (const subject of [ofText, ofPdf]) {
      assert.deepEqual(await page.evaluate(`check(${JSON.stringify(subject)})`), ['exact', 64, true]);
    }
    await page.close();
    await server.close();
    console.log(`ok: verified text and a PDF in Chromium, with ${name}`);
  }
  await browser.close();
}

run('.', 'npm', 'pack', '--loglevel=error', '--pack-destination', root);
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const app = install('a tarball', join(root, `citetrail-${version}.tgz`));
const chromium = findChromium();
if (chromium) await inBrowser(app, chromium);
install('a git URL', `git+file://${resolve('.')}#${run('.', 'git', 'rev-parse', 'HEAD').trim()}`);
