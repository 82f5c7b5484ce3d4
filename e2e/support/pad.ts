import type { Page } from 'playwright-core';

const BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right'.split(' ');

/** Plugs a simulated standard gamepad into a page that has yet to load. */
export async function plugPad(page: Page) {
  await page.addInitScript((count) => {
    const buttons = Array.from({ length: count }, () => ({ pressed: false }));
    globalThis.pad = { buttons, axes: [0, 0, 0, 0], timestamp: 0, mapping: 'standard', reads: 0 };
    navigator.getGamepads = () => (pad.reads++, [pad]);
  }, BUTTONS.length);

  /** Makes each change in turn, stamped now or `afterMs` since the one before, and waits until the page has read it. */
  function change(...changes: { button: string; pressed: boolean; afterMs?: number }[]) {
    return page.evaluate(
      async (steps) => {
        for (const { index, pressed, afterMs } of steps) {
          pad.buttons[index].pressed = pressed;
          pad.timestamp = afterMs === undefined ? performance.now() : pad.timestamp + afterMs;
          for (pad.reads = 0; pad.reads < 2;) await new Promise((done) => setTimeout(done, 10));
        }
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
    lean: (axes: number[]) => page.evaluate((leaning) => void (pad.axes = leaning), axes),
  };
}
