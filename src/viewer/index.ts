import { CitetrailAnswer } from './element.ts';

export type { LiveEvent } from '../render/live.ts';
export { CitetrailAnswer };

declare global {
  interface HTMLElementTagNameMap {
    'citetrail-answer': CitetrailAnswer;
  }
}

if (globalThis.customElements && !customElements.get('citetrail-answer')) {
  customElements.define('citetrail-answer', CitetrailAnswer);
}
