import { device } from './input-state.ts';

/** A mouse that moves less than this was only knocked, in client pixels. */
const NUDGE_PX = 12;
const MODIFIER = /^(Shift|Control|Alt|Meta)/;

/** Whether there is a keyboard to name keys for. Somebody with a mouse has one too. */
export function hasKeys(): boolean {
  return device.value === 'mouse' || device.value === 'keyboard';
}

/** Whether the player steers a drawn cursor, having no pointer of their own in hand. */
export function usesVirtualCursor(): boolean {
  return device.value === 'keyboard' || device.value === 'gamepad';
}

/** Keeps `device` up to date on every screen, so that a match's first prompt is already the right one. */
export function trackDevice(): void {
  let travelPx = 0;

  function onKeyDown({ target, code }: KeyboardEvent): void {
    // A phone types too.
    if (MODIFIER.test(code) || (target instanceof Element && target.closest('input, textarea'))) return;
    device.value = 'keyboard';
    travelPx = 0;
  }

  function onMove({ pointerType, movementX, movementY }: PointerEvent): void {
    if (pointerType !== 'mouse' || device.value !== 'keyboard') return;
    travelPx += Math.hypot(movementX, movementY);
    if (travelPx > NUDGE_PX) device.value = 'mouse';
  }

  const first = { capture: true };
  addEventListener('keydown', onKeyDown, first);
  addEventListener('pointermove', onMove, first);
  addEventListener('pointerdown', (event) => (device.value = event.pointerType === 'touch' ? 'touch' : 'mouse'), first);
}
