import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { pdfDocument } from '../src/documents/builders.ts';
import { checkCitable } from '../src/documents/pdf/citable.ts';
import { verify } from '../src/verify/verify.ts';
import { findChromium, findProgram, launch } from './browser.ts';
import { citetrail, folder } from './cli.ts';
import { exchange, quoting, rulesOf, says } from './exchanges.ts';
import { read } from './office.ts';
import { makePdf } from './pdfs.ts';
import { printPdf } from './programs.ts';

const chromium = findChromium();
const qpdf = findProgram('qpdf');

const RENT = 'The monthly rent is 950 dollars.';
const PAYMENT = '甲方应于验收后30日内支付全部价款。';
const faint = (html) => `<div style="color:#ffffff02">${html}</div>`;

const checked = ({ block, info }, content, options?) =>
  verify({ ...exchange([block], content), sources: [{ kind: 'document', index: 0, ...info }] }, options);

describe.skipIf(!chromium)('scans', () => {
  const pdfs = {};
  beforeAll(async () => {
    const browser = await launch(chromium);
    const pages = {
      mixed: ['The lease runs for two years.', { scan: RENT }, { scan: PAYMENT, over: '<footer>3</footer>' }],
      stamped: [{ scan: RENT, over: '<footer>Signed online. Envelope 8F2A-77C1</footer>' }, ''],
      turned: [{ scan: `<p style="transform:rotate(180deg)">${RENT}</p>` }],
      layered: [
        {
          scan: `<p>${RENT}<p>Pets are forbidden in the building.`,
          over: faint(`<p>${RENT.replace('950', '900')}`),
        },
        { scan: PAYMENT, over: faint(PAYMENT.replace('30', '60')) },
        `<p>${PAYMENT}<table cellpadding=12><tr><td>Desk<td>1,234.50<tr><td>Lamp<td>1 May 2026</table>`,
      ],
    };
    for (const [name, content] of Object.entries(pages)) pdfs[name] = await printPdf(browser, content);
    await browser.close();
  });

  test('an image page, and one whose only text is its number, are named before sending and in the report', async () => {
    const document = await read('lease.pdf', pdfs.mixed);
    expect(document.info.uncitablePages).toEqual([2, 3]);
    const { findings } = await checked(document, [says('The rent is not stated in the document.')]);
    expect(findings).toContainEqual(
      expect.objectContaining({
        rule: 'pages-uncitable',
        message: expect.stringMatching(/pages 2-3 cannot be cited.*not stated/),
      }),
    );
  });

  test('a built document is checked too, from its bytes or its copy', async () => {
    for (const pdf of [pdfs.mixed, { fileId: 'file_1', copy: pdfs.mixed }]) {
      expect((await checkCitable(pdfDocument(pdf))).info.uncitablePages).toEqual([2, 3]);
    }
    const remote = pdfDocument({ url: 'https://example.com/a.pdf' });
    expect(await checkCitable(remote)).toBe(remote);
  });

  test('a scan whose only text is a stamp is not sent, and the message points to --ocr', async () => {
    const refusal = {
      code: 'nothing-citable',
      message: expect.stringContaining('scan.pdf'),
      next: expect.stringContaining('--ocr'),
    };
    await expect(read('scan.pdf', pdfs.stamped)).rejects.toMatchObject(refusal);
    await expect(checkCitable(pdfDocument(pdfs.stamped, { title: 'scan.pdf' }))).rejects.toMatchObject(
      refusal,
    );
    const { code, stdout } = await citetrail(['inspect', '-f', 'json', '-'], { input: pdfs.stamped });
    expect([code, JSON.parse(stdout)]).toMatchObject([
      1,
      { ok: false, uncitablePages: [1], blankPages: [2] },
    ]);
  });

  test('OCR makes English and Chinese pages citable, with page, box and image', async () => {
    const document = await read('lease.pdf', pdfs.mixed, { ocr: true });
    const quotes = ['The lease runs for two years.', RENT, PAYMENT];
    const report = await checked(
      document,
      quotes.map((quote) => says(`${quote} `, quoting(document.block.source.data, quote))),
      { context: true },
    );
    expect(report.citations.map(({ position, passage }) => `${position} ${passage.place}`)).toEqual([
      'exact p. 1',
      'exact p. 2',
      'exact p. 3',
    ]);
    for (const { passage } of report.citations) {
      expect(passage.pages[0].rects).toMatchObject([
        { x: expect.closeTo(90 / 816, 2), y: expect.closeTo(0.16, 1) },
      ]);
    }
    expect(report.pageImages.map(({ page }) => page)).toEqual([1, 2, 3]);
    expect(rulesOf(report)).toEqual(['source-note']);
  });

  test('a page that was scanned upside down is read, and its box is where the text is', async () => {
    const { places, info } = await read('a.pdf', pdfs.turned, { ocr: true });
    expect(places).toEqual([`p. 1 → ${RENT}`]);
    const { x, y, width } = info.map[0].rect;
    expect([x + width, y]).toEqual([expect.closeTo(726 / 816, 2), expect.closeTo(0.18, 1)]);
  });

  test('inspect --ocr reports missing text and differing numbers, and nothing on a sound page', async () => {
    const { stdout } = await citetrail(['inspect', '--ocr', '-f', 'json', '-'], { input: pdfs.layered });
    expect(JSON.parse(stdout).findings).toMatchObject([
      { rule: 'text-layer-number', path: 'page 1', expected: RENT, found: expect.stringContaining('900') },
      { rule: 'text-layer-missing', path: 'page 1', expected: 'Pets are forbidden in the building.' },
      { rule: 'text-layer-number', path: 'page 2', found: expect.stringContaining('60') },
    ]);
  });

  test('without the OCR packages, the message says what to install', () => {
    const root = folder({ 'scan.pdf': pdfs.stamped, 'package.json': { type: 'module' } });
    cpSync('dist', join(root, 'dist'), { recursive: true });
    mkdirSync(join(root, 'node_modules'));
    for (const name of readdirSync('node_modules').filter((each) => !each.includes('tesseract'))) {
      symlinkSync(join(process.cwd(), 'node_modules', name), join(root, 'node_modules', name), 'junction');
    }
    const options = { cwd: root, stdio: 'pipe', env: { ...process.env, NODE_PATH: '' } };
    expect(() =>
      execFileSync(process.execPath, ['dist/cli.js', 'inspect', '--ocr', 'scan.pdf'], options),
    ).toThrow(/npm install tesseract\.js/);
  });
});

test('a font with no Unicode table gives no usable text, and a short page of words does', async () => {
  const { info } = await read('a.pdf', makePdf([['Annex'], ['\ue001\ue002\ue003 '.repeat(10)]]));
  expect(info.uncitablePages).toEqual([2]);
});

const encrypted = (password) =>
  execFileSync(qpdf, ['--encrypt', password, 'owner', '256', '--', 'plain.pdf', '-'], {
    cwd: folder({ 'plain.pdf': makePdf([[RENT]]) }),
  });

test.skipIf(!qpdf)('a PDF that needs a password is refused by name', async () => {
  await expect(read('locked.pdf', encrypted('secret'))).rejects.toMatchObject({
    code: 'encrypted-pdf',
    message: expect.stringMatching(/^locked\.pdf/),
  });
});

test.skipIf(!qpdf)('a PDF with only an owner password is sent as it is, with a note', async () => {
  const bytes = encrypted('');
  const { block, notes } = await read('restricted.pdf', bytes);
  expect(block.source.data).toBe(bytes.toString('base64'));
  expect(notes).toEqual([expect.stringContaining('If the API refuses it')]);
});
