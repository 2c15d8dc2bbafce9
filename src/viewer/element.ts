import type { Report } from '../model/report.ts';
import type { LiveEvent } from '../render/live.ts';
import { relayEvents } from './connect.ts';
import { STEP_KEYS, shortcut } from './dom.ts';
import { createFrame, type Frame, fit } from './frame.ts';
import { revealHighlight } from './passage.ts';
import { type Reading, showReport } from './reading.ts';
import { type Selection, type Target, targetOf } from './selection.ts';
import { attachTooltip } from './tooltip.ts';
import { showWriting, type Writing } from './writing.ts';

// A server that renders a page imports this module too.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** `<citetrail-answer>`: an answer with its verdicts, and each source a click away. */
export class CitetrailAnswer extends Base {
  static observedAttributes = ['lang'];

  readonly #frame: Frame = createFrame(this);
  #report: Report | undefined;
  #reading: Reading | undefined;
  #writing: Writing | undefined;
  #streaming: AbortController | undefined;
  readonly #hideTip = attachTooltip(this.#frame.answer, this.#frame.tip, (control) =>
    (this.#reading ?? this.#writing)?.describe(control),
  );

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

  attributeChangedCallback(): void {
    if (this.#report) this.report = this.#report;
  }

  /** Verify with `context: true` to show the text around passages, and PDF pages. */
  get report(): Report | undefined {
    return this.#report;
  }

  set report(report: Report | undefined) {
    this.#reset();
    const { head, answer, foot, list } = this.#frame;
    if (!report) for (const part of [head, answer, foot, list]) part.replaceChildren();
    else if (report.formatVersion === 1) this.#reading = showReport(this.#frame, report, this.lang);
    else {
      for (const part of [answer, foot, list]) part.replaceChildren();
      head.textContent = `This viewer cannot show a report of format version ${report.formatVersion}.`;
    }
    this.#report = report;
  }

  /** Draws the answer that a relay sends, and resumes if the connection drops. Resolves as `stream` does. */
  connect(url: string | URL, init: RequestInit = {}): Promise<Report | undefined> {
    return this.#follow((own) => {
      const signal = init.signal ? AbortSignal.any([own, init.signal]) : own;
      return relayEvents(url, { ...init, signal }, () => this.#writing?.reconnecting());
    });
  }

  /** Draws an answer as it is written. Resolves with its report, or with nothing after showing why there is none. */
  stream(events: AsyncIterable<LiveEvent>): Promise<Report | undefined> {
    return this.#follow(() => events);
  }

  /** Opens the source of a citation or of a sentence, by its index in the report. */
  open(target: Target): void {
    this.#opened(this.#reading?.open(target), true);
  }

  close(): void {
    this.#reading?.close();
  }

  #reset(): void {
    this.#streaming?.abort();
    this.close();
    this.#hideTip();
    this.#report = this.#reading = this.#writing = undefined;
  }

  async #follow(events: (signal: AbortSignal) => AsyncIterable<LiveEvent>): Promise<Report | undefined> {
    this.#reset();
    this.#streaming = new AbortController();
    const { signal } = this.#streaming;
    this.#writing = showWriting(this.#frame, this.lang);
    const report = await this.#writing.follow(events(signal), signal);
    if (!report || signal.aborted) return undefined;
    this.report = report;
    return report;
  }

  #opened(selection: Selection | undefined, takeFocus: boolean): void {
    if (!selection) return;
    const { root, panel } = this.#frame;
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
      revealHighlight(this.#frame.panel.querySelector('.paper') as Element);
    } else if (action) this.#opened(this.#reading?.step(action === 'next' ? 1 : -1), false);
    else if (control.matches('button')) {
      const opener = this.#frame.panel.contains(control) ? undefined : control;
      this.#opened(this.#reading?.open(targetOf(control), opener), true);
      // Dragging over a sentence selects it, and is no click.
    } else if (control.matches('[data-opens]') && !getSelection()?.toString()) this.open(targetOf(control));
  }

  #onKey(event: KeyboardEvent): void {
    const key = shortcut(event) ?? '';
    const by = STEP_KEYS[key];
    if (by) this.#opened(this.#reading?.step(by), false);
    else if (key === 'Escape' && !this.#hideTip()) this.close();
  }
}
