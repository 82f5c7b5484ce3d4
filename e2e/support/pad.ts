import type { Page } from 'playwright-core';

const BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right'.split(' ');

/** Plugs a simulated standard gamepad into a page that has yet to load. */
export async function plugPad(page: Page) {
  await page.addInitScript((count) => {
    const buttons = Array.from({ length: count }, () => ({ pressed: false }));
    globalThis.pad = { buttons, axes: [0, 0, 0, 0], timestamp: 0, mapping: 'standard', changes: [] };
    // One change a reading, so that a tap is a tap however long the page takes between readings.
    navigator.getGamepads = () => {
      const { index, pressed, afterMs } = pad.changes.shift() ?? {};
      if (index === undefined) return [pad];
      buttons[index].pressed = pressed;
      pad.timestamp = afterMs === undefined ? performance.now() : pad.timestamp + afterMs;
      return [pad];
    };
  }, BUTTONS.length);

  /** Makes each change in turn, stamped now or `afterMs` since the one before, and waits until the battle has read it. */
  function change(...changes: { button: string; pressed: boolean; afterMs?: number }[]) {
    return page.evaluate(
      async (steps) => {
        // The first reading, with no change, lets the battle see that a dialog has closed.
        pad.changes.push({}, ...steps);
        while (pad.changes.length > 0) await new Promise((done) => setTimeout(done, 10));
      },
      changes.map((step) => ({ ...step, index: BUTTONS.indexOf(step.button) })),
    );
  }

  return {
    down: (button: string) => change({ button, pressed: true }),
    combo: (first: string, second: string, afterMs: number) =>
      change(
        { button: first, pressed: true },
        { button: second, pressed: true, afterMs },
        ...[second, first].map((button) => ({ button, pressed: false })),
      ),
    up: (button: string) => change({ button, pressed: false }),
    tap: (...buttons: string[]) =>
      change(
        ...buttons.flatMap((button) => [
          { button, pressed: true },
          { button, pressed: false, afterMs: 1 },
        ]),
      ),
    /** For menus and dialogs, which read the pad once a frame. From then on both read it, and `tap` may be missed. */
    steer: (...buttons: string[]) =>
      page.evaluate(
        async (indexes) => {
          for (const index of indexes)
            for (const pressed of [true, false]) {
              pad.buttons[index].pressed = pressed;
              dispatchEvent(new Event('gamepadconnected'));
              await new Promise(requestAnimationFrame);
            }
          // The battle ignores the pad until one of its own readings, on a shorter timer, has found no menu.
          await new Promise((done) => setTimeout(done, 20));
        },
        buttons.map((button) => BUTTONS.indexOf(button)),
      ),
    lean: (axes: number[]) => page.evaluate((leaning) => void (pad.axes = leaning), axes),
  };
}
