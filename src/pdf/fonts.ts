import type { Engine } from './engine-type.ts';

/** Windows' numbers for Shift JIS, GB2312 and Big5. The font has no Hangul. */
const CHARSETS = [128, 134, 136];
const INVISIBLE = 3;

/** The optional font, as a function that reads it. Undefined when it is not installed, and in a browser. */
function findFont(): (() => Uint8Array) | undefined {
  try {
    const { createRequire } = process.getBuiltinModule('node:module');
    const { readFileSync } = process.getBuiltinModule('node:fs');
    const path = createRequire(import.meta.url).resolve('@embedpdf/fonts-sc');
    const file = process.getBuiltinModule('node:path').join(path, '../../fonts/NotoSansHans-Regular.otf');
    let bytes: Uint8Array | undefined;
    return () => {
      bytes ??= readFileSync(file);
      return bytes;
    };
  } catch {
    return undefined;
  }
}

const withFont = new WeakSet<Engine>();

/** Gives PDFium a stand-in for Chinese and Japanese fonts that a PDF names but does not hold. It is read on first use. */
export function offerFont(engine: Engine): void {
  const font = findFont();
  if (!font) return;
  const { addFunction, wasmExports } = engine.pdfium;
  const mapFont = (_self: number, _weight: number, _italic: number, charset: number): number =>
    Number(CHARSETS.includes(charset));
  const getFontData = (_self: number, _font: number, table: number, buffer: number, size: number): number => {
    if (table) return 0;
    if (buffer && size >= font().length) engine.pdfium.HEAPU8.set(font(), buffer);
    return font().length;
  };
  // A callback's WebAssembly signature must list every parameter, used or not, or the call crashes.
  // FPDF_SYSFONTINFO: version, Release, EnumFonts, MapFont, GetFont, GetFontData, GetFaceName, GetFontCharset, DeleteFont.
  const members = [1, 0, 0, addFunction(mapFont, 'iiiiiiii'), 0, addFunction(getFontData, 'iiiiii'), 0, 0, 0];
  const pointer = wasmExports.malloc(members.length * 4);
  engine.pdfium.HEAP32.set(members, pointer / 4);
  engine.FPDF_SetSystemFontInfo(pointer);
  withFont.add(engine);
}

/** Some of the page's visible text would be drawn as nothing, for want of a font. */
export function lacksFont({ engine, textPage }: { engine: Engine; textPage: number }): boolean {
  const undrawable = withFont.has(engine) ? /\p{sc=Hangul}/u : /[\p{sc=Han}\p{sc=Hangul}ぁ-ヺ]/u;
  for (let index = 0, count = engine.FPDFText_CountChars(textPage); index < count; index++) {
    const point = engine.FPDFText_GetUnicode(textPage, index);
    if (point < 0x1100 || point > 0x10ffff || !undrawable.test(String.fromCodePoint(point))) continue;
    const object = engine.FPDFText_GetTextObject(textPage, index);
    if (!object || engine.FPDFTextObj_GetTextRenderMode(object) === INVISIBLE) continue;
    if (!engine.FPDFFont_GetIsEmbedded(engine.FPDFTextObj_GetFont(object))) return true;
  }
  return false;
}
