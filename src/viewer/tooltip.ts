import type { Child } from '../render/markup.ts';
import { patch } from './dom.ts';

const GAP = 8;
/** Long enough to move the pointer onto the tooltip. */
const LINGER = 150;

/** Shows `describe(control)` while a marker or flag is hovered or has the keyboard's focus. Returns a way to hide it. */
export function attachTooltip(
  area: HTMLElement,
  tip: HTMLElement,
  describe: (control: HTMLElement) => Child,
): () => boolean {
  let owner: HTMLElement | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hide = (): boolean => {
    const showing = !tip.hidden;
    owner?.removeAttribute('aria-describedby');
    tip.hidden = true;
    return showing;
  };
  const show = ({ target }: Event): void => {
    const control = (target as Element).closest<HTMLElement>('.marker, .flag');
    const content = control && describe(control);
    if (!control || !content) return;
    clearTimeout(timer);
    hide();
    owner = control;
    patch(tip, content);
    tip.hidden = false;
    control.setAttribute('aria-describedby', tip.id);
    const [anchor, frame] = [
      control.getBoundingClientRect(),
      (tip.offsetParent ?? area).getBoundingClientRect(),
    ];
    const below = anchor.bottom + GAP + tip.offsetHeight < innerHeight || anchor.top < tip.offsetHeight + GAP;
    const left = anchor.left - frame.left - tip.offsetWidth / 3;
    tip.style.left = `${Math.max(0, Math.min(left, frame.width - tip.offsetWidth))}px`;
    tip.style.top = `${(below ? anchor.bottom + GAP : anchor.top - GAP - tip.offsetHeight) - frame.top}px`;
  };
  const hideSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(hide, LINGER);
  };
  area.addEventListener('pointerover', (event) => event.pointerType === 'mouse' && show(event));
  area.addEventListener(
    'focusin',
    (event) => (event.target as Element).matches(':focus-visible') && show(event),
  );
  area.addEventListener('pointerout', hideSoon);
  area.addEventListener('focusout', hide);
  tip.addEventListener('pointerenter', () => clearTimeout(timer));
  tip.addEventListener('pointerleave', hideSoon);
  return hide;
}
