import { device } from './input-state.ts';

/** A mouse movement shorter than this, in client pixels, is treated as accidental. */
const NUDGE_PX = 12;
const MODIFIER = /^(Shift|Control|Alt|Meta)/;

/** Whether to show keyboard hints. A player with a mouse is assumed to have a keyboard. */
export function hasKeys(): boolean {
  return device.value === 'mouse' || device.value === 'keyboard';
}

/** Whether the player moves a cursor that the game draws, because their device has no pointer. */
export function usesVirtualCursor(): boolean {
  return device.value === 'keyboard' || device.value === 'gamepad';
}

/** Keeps `device` up to date on every screen, so that a match's first prompt names the right controls. */
export function trackDevice(): void {
  let travelPx = 0;

  function onKeyDown({ target, code }: KeyboardEvent): void {
    // Typing in a field doesn't count, because a phone's on-screen keyboard also sends key events.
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
