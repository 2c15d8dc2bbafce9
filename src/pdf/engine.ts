import type { Engine } from './engine-type.ts';
import { offerFont } from './fonts.ts';

export type { Engine };

let loading: Promise<Engine> | undefined;

/** PDFium, started on first use. It reads its WebAssembly from beside its own module, never from a CDN. */
export function loadEngine(): Promise<Engine> {
  loading ??= import('@embedpdf/pdfium').then(async ({ init }) => {
    const engine = (await init({})) as Engine;
    engine.PDFiumExt_Init();
    offerFont(engine);
    return engine;
  });
  return loading;
}

/** After a trap its memory cannot be trusted, so the next PDF gets a new instance. */
export function discardEngine(): void {
  loading = undefined;
}

export function withMemory<T>(engine: Engine, size: number, use: (pointer: number) => T): T {
  const pointer = engine.pdfium.wasmExports.malloc(size);
  try {
    return use(pointer);
  } finally {
    engine.pdfium.wasmExports.free(pointer);
  }
}

export function readUtf16(engine: Engine, pointer: number, units: number): string {
  return new TextDecoder('utf-16le').decode(engine.pdfium.HEAPU8.subarray(pointer, pointer + units * 2));
}

/** For calls that fill a buffer with UTF-16, and return its size in bytes. They are first asked for that size. */
export function readFilledBuffer(engine: Engine, fill: (pointer: number, size: number) => number): string {
  const size = fill(0, 0);
  if (size <= 2) return '';
  return withMemory(engine, size, (pointer) => {
    fill(pointer, size);
    return readUtf16(engine, pointer, size / 2 - 1);
  });
}
