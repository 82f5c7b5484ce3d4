import type { Page } from 'playwright-core';

const BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right'.split(' ');

/** Plugs a simulated standard gamepad into a page that has yet to load. */
export async function plugPad(page: Page) {
  await page.addInitScript((count) => {
    const buttons = Array.from({ length: count }, () => ({ pressed: false }));
    globalThis.pad = { buttons, axes: [0, 0, 0, 0], timestamp: 0, mapping: 'standard', reads: 0 };
    navigator.getGamepads = () => (pad.reads++, [pad]);
  }, BUTTONS.length);

  /** Changes a button, stamped now or `afterMs` since the last change, and waits until the page has read it. */
  function set(button: string, pressed: boolean, afterMs?: number) {
    return page.evaluate(
      async (change) => {
        pad.buttons[change.index].pressed = change.pressed;
        pad.timestamp = change.afterMs === undefined ? performance.now() : pad.timestamp + change.afterMs;
        for (pad.reads = 0; pad.reads < 2;) await new Promise((done) => setTimeout(done, 10));
      },
      { index: BUTTONS.indexOf(button), pressed, afterMs },
    );
  }

  return {
    down: (button: string, afterMs?: number) => set(button, true, afterMs),
    up: (button: string) => set(button, false),
    async tap(...buttons: string[]) {
      for (const [index, button] of buttons.entries()) {
        await set(button, true, index === 0 ? undefined : 1);
        await set(button, false, 1);
      }
    },
    lean: (axes: number[]) => page.evaluate((leaning) => void (pad.axes = leaning), axes),
  };
}
