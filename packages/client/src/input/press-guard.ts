import type { Point } from '@holdline/shared/content/level';

/** A second tap within this time and distance is part of a double tap. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 20;
/** In a long series of mouse clicks, one click is still accepted this often. */
const DOUBLE_CLICK_MS = 600;
/** A click that comes later than this after a press ended has another source, such as a screen reader. */
const CLICK_LAG_MS = 500;

interface Press extends Point {
  target: Element | null;
  /** The button or link that the press began on. */
  control: Element | null;
  downMs: number;
  upMs: number;
  /** A consumed press causes no click. */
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
  // A backdrop closes its dialog on `pointerdown`, before the browser has reported the click count.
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
  // A touch's click goes to the element under the finger when it lifts, which may not be where it began. A touch that
  // began just beside a button still counts, because the browser moves it onto the button.
  const isStray = current.control ? control !== current.control : !current.target?.isConnected;
  if (current.consumed || isStray) cancelEvent(event);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter' && controlOf(event)?.hasAttribute('data-repeats') === false)
    cancelEvent(event);
}

/** Whether the current press should be ignored. */
export function isPressConsumed(): boolean {
  return current?.consumed ?? false;
}

/** Stops the current press from causing a click, for example after it has shown a tooltip. */
export function consumePress(): void {
  if (current) current.consumed = true;
}

/** Makes a double click or double tap press a button only once, unless the button has `data-repeats`. */
export function guardPresses(): void {
  const first = { capture: true };
  addEventListener('pointerdown', onPointerDown, first);
  addEventListener('mousedown', onMouseDown, first);
  addEventListener('pointerup', onPointerUp, first);
  addEventListener('pointercancel', onPointerUp, first);
  addEventListener('click', onClick, first);
  addEventListener('keydown', onKeyDown, first);
}
