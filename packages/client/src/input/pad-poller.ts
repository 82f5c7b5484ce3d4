import type { Point } from '@holdline/shared/content/level';
import { signal as observable } from '@preact/signals';
import { device } from './input-state.ts';
import { connectedGamepads, isStandard } from './pads.ts';

/** The standard layout's buttons, in the order that browsers report them. */
const BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right'.split(' ');
const SHOULDERS = ['LB', 'RB', 'LT', 'RT'];
const DEAD_ZONE = 0.25;
/** Gamepads have no input events, and a slow frame rate would miss a quick press, so they are polled on a timer. */
const POLL_MS = 8;

/** When a gamepad's button or stick was last used. */
export const gamepadUsedMs = observable(0);

interface PadListener {
  press(button: string, atMs: number): void;
  release?(button: string, atMs: number): void;
  /** Each stick's tilt is a vector of length 0 to 1, or null at rest. */
  sticks?(left: Point | null, right: Point | null, seconds: number): void;
  /** A button was pressed on a device whose layout is unknown. */
  unknown?(): void;
  /** Called after each poll's presses and releases. */
  read?(nowMs: number): void;
}

function tilt(x = 0, y = 0): Point | null {
  const length = Math.hypot(x, y);
  if (length < DEAD_ZONE) return null;
  // Squared, for fine aim near the centre.
  const strength = Math.min((length - DEAD_ZONE) / (1 - DEAD_ZONE), 1) ** 2;
  return { x: (x / length) * strength, y: (y / length) * strength };
}

function nonStandardButtonsDown(pads: Gamepad[]): number {
  return pads.flatMap((pad) => (isStandard(pad) ? [] : pad.buttons.filter(({ pressed }) => pressed))).length;
}

function pressedOn(pads: Gamepad[]): string[] {
  return BUTTONS.filter((_, index) => pads.some((pad) => pad.buttons[index]?.pressed));
}

/** Merges all standard gamepads into one and reports its input, until `signal` aborts. */
export function pollGamepads(listener: PadListener, signal: AbortSignal): void {
  let down = pressedOn(connectedGamepads().filter(isStandard));
  let nonStandardDown = nonStandardButtonsDown(connectedGamepads());
  let lastMs = performance.now();
  let timer: ReturnType<typeof setInterval> | undefined;

  function poll(): void {
    const devices = connectedGamepads();
    const pads = devices.filter(isStandard);
    // The gamepad's own timestamp isn't used, because Safari takes it from a different clock.
    const nowMs = performance.now();
    const before = down;
    down = pressedOn(pads);
    const pressed = down.filter((button) => !before.includes(button));
    const [left = null, right = null] = [0, 2].map((axis) =>
      pads.map(({ axes }) => tilt(axes[axis], axes[axis + 1])).find(Boolean),
    );
    if (pressed.length > 0 || left || right) [device.value, gamepadUsedMs.value] = ['gamepad', nowMs];
    // A release is dated to the previous poll, so that a stall between polls doesn't turn a tap into a hold.
    for (const button of before) if (!down.includes(button)) listener.release?.(button, lastMs);
    // Combos begin with a shoulder or a trigger, so those are reported before the other buttons of the same poll.
    pressed.reverse().sort((a, b) => Number(SHOULDERS.includes(b)) - Number(SHOULDERS.includes(a)));
    for (const button of pressed) listener.press(button, nowMs);
    if (nonStandardButtonsDown(devices) > nonStandardDown) listener.unknown?.();
    nonStandardDown = nonStandardButtonsDown(devices);
    listener.sticks?.(left, right, Math.min((nowMs - lastMs) / 1000, 0.1));
    listener.read?.(nowMs);
    lastMs = nowMs;
    if (devices.length === 0) clearInterval(timer);
  }

  function start(): void {
    clearInterval(timer);
    timer = setInterval(poll, POLL_MS);
  }

  start();
  addEventListener('gamepadconnected', start, { signal });
  signal.addEventListener('abort', () => clearInterval(timer));
}
