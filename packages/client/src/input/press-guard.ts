import type { Point } from '@holdline/shared/content/level';

/** A second tap this soon and this near is the other half of a double tap. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 20;
/** The system counts a mouse's clicks. In a long run of them, one still gets through this often. */
const DOUBLE_CLICK_MS = 600;
/** A click that comes later than this after a press ended has another source, such as a screen reader. */
const CLICK_LAG_MS = 500;

interface Press extends Point {
  target: Element | null;
  /** The button or link that it began on. */
  control: Element | null;
  downMs: number;
  upMs: number;
  /** It has had its effect, or is not to have one. */
  consumed: boolean;
}

let current: Press | null = null;
let lastCounted: Press | null = null;

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest('button, a[href]') : null;
}

function isRepeat({ control }: Press): boolean {
  return control !== null && control === lastCounted?.control && control.hasAttribute('data-repeats');
}

function follows(press: Press, withinMs: number): boolean {
  if (!lastCounted || isRepeat(press)) return false;
  const apart = Math.hypot(press.x - lastCounted.x, press.y - lastCounted.y);
  return press.downMs - lastCounted.upMs < withinMs && apart < DOUBLE_TAP_PX;
}

function cancelEvent(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  const { clientX: x, clientY: y, timeStamp: downMs } = event;
  const target = event.target instanceof Element ? event.target : null;
  current = { target, control: controlOf(event), x, y, downMs, upMs: Infinity, consumed: false };
  // A backdrop closes its dialog on the way down, before a mouse's clicks are counted.
  const onBackdrop = target instanceof HTMLDialogElement;
  if (event.pointerType === 'touch') current.consumed = follows(current, DOUBLE_TAP_MS);
  else if (onBackdrop) current.consumed = follows(current, DOUBLE_CLICK_MS);
  if (onBackdrop && current.consumed) cancelEvent(event);
}

function onMouseDown({ detail }: MouseEvent): void {
  if (current && current !== lastCounted && detail > 1 && follows(current, DOUBLE_CLICK_MS)) current.consumed = true;
}

function onPointerUp({ timeStamp }: PointerEvent): void {
  if (!current) return;
  current.upMs = timeStamp;
  if (!current.consumed) lastCounted = current;
}

function onClick(event: MouseEvent): void {
  const control = controlOf(event);
  if (!control || !current || event.detail === 0 || event.timeStamp - current.upMs > CLICK_LAG_MS) return;
  // A finger's click goes to whatever is under it when it lifts, which need not be what it came down on.
  // One that only just missed a button is moved onto it by the browser, and counts.
  const isStray = current.control ? control !== current.control : !current.target?.isConnected;
  if (current.consumed || isStray) cancelEvent(event);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter' && controlOf(event)?.hasAttribute('data-repeats') === false)
    cancelEvent(event);
}

/** Whether the press under way is to do nothing more. */
export function isPressConsumed(): boolean {
  return current?.consumed ?? false;
}

/** For a press that has done its one thing already, such as showing a tooltip. No click follows from it. */
export function consumePress(): void {
  if (current) current.consumed = true;
}

/** Makes one gesture press one button once, anywhere on the page. `data-repeats` lets a button be pressed in a run. */
export function guardPresses(): void {
  const first = { capture: true };
  addEventListener('pointerdown', onPointerDown, first);
  addEventListener('mousedown', onMouseDown, first);
  addEventListener('pointerup', onPointerUp, first);
  addEventListener('pointercancel', onPointerUp, first);
  addEventListener('click', onClick, first);
  addEventListener('keydown', onKeyDown, first);
}
