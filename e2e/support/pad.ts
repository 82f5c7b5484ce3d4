import type { Page } from 'playwright-core';

const BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right'.split(' ');

interface Change {
  buttons: string[];
  pressed: boolean;
}

/** Plugs a simulated gamepad into a page that has yet to load. As in Safari, its timestamps use a different clock from the page's. */
export async function plugPad(page: Page, { mapping = 'standard', axes = [0, 0, 0, 0] } = {}) {
  await page.addInitScript(
    ({ count, ...device }) => {
      const buttons = Array.from({ length: count }, () => ({ pressed: false }));
      globalThis.pad = { ...device, buttons, timestamp: 0, changes: [] };
      // Each poll applies one change, so that a slow page cannot miss a tap or read it as a hold.
      navigator.getGamepads = () => {
        const { indexes = [], pressed } = pad.changes.shift() ?? {};
        for (const index of indexes) {
          buttons[index].pressed = pressed;
          pad.timestamp = performance.now() / 1000;
        }
        return [pad];
      };
    },
    { count: BUTTONS.length, mapping, axes },
  );

  /** Makes each change in turn, and waits until the battle has read it. */
  function change(...changes: Change[]) {
    return page.evaluate(
      async (steps) => {
        // The first reading, with no change, lets the battle see that a dialog has closed.
        pad.changes.push({}, ...steps);
        while (pad.changes.length > 0) await new Promise((done) => setTimeout(done, 10));
      },
      changes.map(({ buttons, pressed }) => ({ indexes: buttons.map((button) => BUTTONS.indexOf(button)), pressed })),
    );
  }
  const together = (buttons: string[]) => [true, false].map((pressed) => ({ buttons, pressed }));

  return {
    down: (button: string) => change({ buttons: [button], pressed: true }),
    up: (button: string) => change({ buttons: [button], pressed: false }),
    /** Holds a button until the dialog with this name opens. */
    async holdFor(button: string, dialog: string) {
      await change({ buttons: [button], pressed: true });
      await page.getByRole('dialog', { name: dialog }).waitFor();
      await change({ buttons: [button], pressed: false });
    },
    /** Presses both buttons in one poll, so that the combo succeeds on a machine of any speed. */
    combo: (first: string, second: string) => change(...together([first, second])),
    tap: (...buttons: string[]) => change(...buttons.flatMap((button) => together([button]))),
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
