import { device } from '../../input/input-state.ts';
import { connectedGamepads, isStandard } from '../../input/pads.ts';
import { focusedIn, menuOnTop, moveFocus, type Direction } from './focus.ts';

const STICK_THRESHOLD = 0.6;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 140;

interface Control {
  /** In the standard gamepad layout. */
  button: number;
  direction?: Direction;
  run(menu: Element): void;
}

function navigate(menu: Element, direction: Direction): void {
  const focused = focusedIn(menu);
  if (!direction[0] || !(focused instanceof HTMLInputElement) || focused.type !== 'range')
    return moveFocus(menu, direction);
  focused.stepUp(direction[0]);
  focused.dispatchEvent(new Event('input', { bubbles: true }));
}

function confirm(menu: Element): void {
  const focused = focusedIn(menu);
  if (focused) focused.click();
  else moveFocus(menu, [0, 1]);
}

function back(menu: Element): void {
  if (menu instanceof HTMLDialogElement) menu.dispatchEvent(new Event('cancel'));
  else menu.querySelector<HTMLElement>('.page-back')?.focus();
}

const arrow = (button: number, direction: Direction): Control => ({
  button,
  direction,
  run: (menu) => navigate(menu, direction),
});

const CONTROLS: Control[] = [
  { button: 0, run: confirm },
  { button: 1, run: back },
  arrow(12, [0, -1]),
  arrow(13, [0, 1]),
  arrow(14, [-1, 0]),
  arrow(15, [1, 0]),
];

function isDown({ buttons, axes: [stickX = 0, stickY = 0] }: Gamepad, { button, direction }: Control): boolean {
  const tilt = direction ? direction[0] * stickX + direction[1] * stickY : 0;
  return Boolean(buttons[button]?.pressed) || tilt > STICK_THRESHOLD;
}

/** Lets a gamepad operate menus and dialogs: the stick or D-pad moves, A presses, and B goes back. */
export function enableGamepadNavigation(): void {
  /** The time at which each held control next repeats. */
  const held = new Map<Control, number>();
  let frame = 0;

  function poll(nowMs: number): void {
    const pads = connectedGamepads();
    for (const control of CONTROLS) {
      const dueMs = held.get(control);
      if (!pads.some((pad) => isStandard(pad) && isDown(pad, control))) held.delete(control);
      else if (dueMs === undefined || nowMs >= dueMs) {
        const menu = menuOnTop();
        held.set(control, control.direction && menu ? nowMs + (dueMs ? REPEAT_MS : FIRST_REPEAT_MS) : Infinity);
        document.documentElement.classList.add('using-gamepad');
        device.value = 'gamepad';
        if (menu) control.run(menu);
      }
    }
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  }

  addEventListener('gamepadconnected', () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(poll);
  });
  addEventListener('pointerdown', () => document.documentElement.classList.remove('using-gamepad'));
}
