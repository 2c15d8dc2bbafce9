import type { Report } from '../model/report.ts';
import type { LiveEvent } from '../render/live.ts';
import { reviewOf } from '../render/review.ts';
import { languageOf, wordsFor } from '../render/words/index.ts';
import { answer, head, problemList } from './answer.ts';
import { relayEvents } from './connect.ts';
import { patch, STEP_KEYS, shortcut } from './dom.ts';
import { createFrame, type Frame, fit, isNarrow } from './frame.ts';
import { loadMessages, translate } from './messages.ts';
import { sourceList } from './panel.ts';
import { revealHighlight } from './passage.ts';
import { createReader } from './reader.ts';
import { type OpenTarget, openTargetOf, type Selection } from './selection.ts';
import { attachTooltip } from './tooltip.ts';
import { type Arrival, REMOVED, showWriting } from './writing.ts';

// A server that renders a page imports this module too.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** A screen has room for one sheet. */
let sheetOwner: CitetrailAnswer | undefined;

/** `<citetrail-answer>`: an answer with its verdicts, and each source a click away. */
export class CitetrailAnswer extends Base {
  static observedAttributes = ['lang'];

  readonly #frame: Frame = createFrame(this);
  readonly #reader = createReader(this.#frame);
  readonly #hideTip = attachTooltip(this.#frame.answer, this.#frame.tip, this.#reader.describe);
  #report: Report | undefined;
  #streaming: AbortController | undefined;

  constructor() {
    super();
    this.#frame.root.addEventListener('click', (event) => this.#onClick(event));
    this.#frame.root.addEventListener('keydown', (event) => this.#onKey(event));
  }

  connectedCallback(): void {
    // A report that was set before the element was defined hides the setter.
    const early = Object.getOwnPropertyDescriptor(this, 'report');
    if (early && Reflect.deleteProperty(this, 'report')) this.report = early.value;
    fit(this.#frame);
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back in the page by then.
    setTimeout(() => this.isConnected || this.#streaming?.abort(REMOVED));
  }

  attributeChangedCallback(): void {
    if (this.#report) this.#show(this.#report);
  }

  /** Verify with `context: true` to show the text around passages, and PDF pages. */
  get report(): Report | undefined {
    return this.#report;
  }

  set report(report: Report | undefined) {
    this.#reset();
    this.#show(report);
  }

  /** Draws the answer that a relay sends, and resumes if the connection drops. Resolves as `stream` does. */
  connect(url: string | URL, init: RequestInit = {}): Promise<Report | undefined> {
    return this.#follow((own) => {
      const signal = init.signal ? AbortSignal.any([own, init.signal]) : own;
      return relayEvents(url, { ...init, signal });
    });
  }

  /** Draws an answer as it is written. Resolves with its report, or with nothing after showing why there is none. */
  stream(events: AsyncIterable<LiveEvent>): Promise<Report | undefined> {
    return this.#follow(() => events);
  }

  /** Opens the source of a citation or of a sentence, by its index in the report. Closing returns the focus to `opener`. */
  open(target: OpenTarget, opener?: HTMLElement): void {
    this.#opened(this.#reader.open(target, opener), true);
  }

  close(): void {
    this.#reader.close();
  }

  #reset(): void {
    this.#streaming?.abort();
    this.close();
    this.#hideTip();
    this.#report = undefined;
  }

  #show(report: Report | undefined): void {
    const frame = this.#frame;
    loadMessages(languageOf(this.lang, report?.answer))?.then(() => this.#report && this.#show(this.#report));
    const review = report?.formatVersion === 1 ? reviewOf(report, this.lang, translate) : undefined;
    patch(
      frame.head,
      review ? head(review) : report && wordsFor(this.lang).newerFormat(report.formatVersion),
    );
    patch(frame.answer, review && answer(review));
    patch(frame.foot, review && problemList(review));
    patch(frame.list, review && sourceList(review));
    if (review && frame.answer.ariaBusy)
      frame.spoken.textContent = [review.verdict.text, ...review.counts].join(' · ');
    frame.answer.ariaBusy = null;
    this.#reader.show(review);
    this.#report = report;
  }

  async #follow(events: (signal: AbortSignal) => AsyncIterable<Arrival>): Promise<Report | undefined> {
    this.#reset();
    const streaming = new AbortController();
    const { signal } = streaming;
    this.#streaming = streaming;
    const report = await showWriting(this.#frame, this.#reader, events(signal), {
      language: this.lang,
      signal,
    });
    if (signal.aborted) return undefined;
    streaming.abort();
    if (report) this.#show(report);
    return report;
  }

  #opened(selection: Selection | undefined, takeFocus: boolean): void {
    if (!selection) return;
    const { root, panel } = this.#frame;
    if (isNarrow(this.#frame) && sheetOwner !== this) {
      sheetOwner?.close();
      sheetOwner = this;
    }
    if (takeFocus || !root.matches(':focus-within')) panel.focus({ preventScroll: true });
    this.#hideTip();
    const { citation, claim, problem, passage } = selection;
    this.dispatchEvent(
      new CustomEvent('citetrail-open', {
        bubbles: true,
        composed: true,
        detail: { citation, claim, problem, passage },
      }),
    );
  }

  #onClick(event: MouseEvent): void {
    const control = (event.target as Element).closest<HTMLElement>('a, button, .claim');
    const action = control?.dataset.action;
    if (!control || control.matches('a')) return;
    if (action === 'close') this.close();
    else if (action === 'zoom') {
      this.#frame.panel.classList.toggle('zoomed');
      for (const paper of this.#frame.panel.querySelectorAll('.paper')) revealHighlight(paper);
    } else if (action) this.#opened(this.#reader.step(action === 'next' ? 1 : -1), false);
    else if (control.matches('button')) {
      const opener = this.#frame.panel.contains(control) ? undefined : control;
      this.#opened(this.#reader.open(openTargetOf(control), opener), true);
      // Dragging over a sentence selects it, and is no click.
    } else if (control.matches('[data-opens]') && !getSelection()?.toString())
      this.open(openTargetOf(control));
  }

  #onKey(event: KeyboardEvent): void {
    const key = shortcut(event) ?? '';
    const by = STEP_KEYS[key];
    if (by) this.#opened(this.#reader.step(by), false);
    else if (key === 'Escape' && !this.#hideTip()) this.close();
  }
}

export function defineElement(): void {
  if (globalThis.customElements && !customElements.get('citetrail-answer'))
    customElements.define('citetrail-answer', CitetrailAnswer);
}
