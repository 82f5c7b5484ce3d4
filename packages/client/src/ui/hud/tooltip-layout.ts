const MARGIN_PX = 10;

function overflows({ scrollHeight, clientHeight }: HTMLElement): boolean {
  return scrollHeight > clientHeight + 1;
}

/** Widens a tooltip that is taller than the screen. Returns true if it must scroll even then. */
export function fit(box: HTMLElement): boolean {
  box.classList.remove('wide');
  box.classList.toggle('wide', overflows(box));
  return box.classList.toggle('scrolls', overflows(box));
}

/** Puts a tooltip above its anchor, or else below it, or else beside it. */
export function place({ offsetWidth: width, offsetHeight: height, style }: HTMLElement, anchor: DOMRect): void {
  const [above, below] = [anchor.top - height - MARGIN_PX, anchor.bottom + MARGIN_PX];
  const centred = anchor.left + (anchor.width - width) / 2;
  const beside = anchor.left > innerWidth - anchor.right ? anchor.left - width - MARGIN_PX : anchor.right + MARGIN_PX;
  const left = above >= 0 || below + height <= innerHeight ? centred : beside;
  style.left = `${Math.max(Math.min(left, innerWidth - width - MARGIN_PX), MARGIN_PX)}px`;
  style.top = `${above >= 0 ? above : Math.min(below, innerHeight - height)}px`;
}
