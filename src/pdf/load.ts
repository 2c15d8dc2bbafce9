import type { Engine } from './engine.ts';
import { offerFont } from './fonts.ts';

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
