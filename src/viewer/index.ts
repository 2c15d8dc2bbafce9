import { CitetrailAnswer, defineElement } from './element.ts';
import { useCatalogue } from './messages.ts';

export type { LiveEvent } from '../render/live.ts';
export type { OpenTarget } from './selection.ts';
export { CitetrailAnswer };

declare global {
  interface HTMLElementTagNameMap {
    'citetrail-answer': CitetrailAnswer;
  }
}

useCatalogue(async () => (await import('./zh.bundle.ts')).zh);
defineElement();
