import type { Locator, Page } from 'playwright-core';

interface Point {
  x: number;
  y: number;
}

/** Real touches, which the browser turns into pointer events and clicks as a phone's does. */
export async function touchInput(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, points: Point[], timestamp?: number) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      timestamp,
      touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
    });
  let tapped = 0;
  return {
    down: (...points: Point[]) => send('touchStart', points),
    move: (...points: Point[]) => send('touchMove', points),
    up: () => send('touchEnd', []),
    /** Lifts a finger that has come to rest. A moving one starts a fling, and Chromium gives no click for a tap that stops it. */
    restAndUp: () => send('touchEnd', [], Date.now() / 1000 + 0.1),
    /** Each is stamped long after the last, so that two in one place are never a double tap. */
    async tap(point: Point) {
      tapped = Math.max(Date.now() / 1000, tapped + 0.5);
      await send('touchStart', [point], tapped);
      await send('touchEnd', [], tapped + 0.03);
    },
    /** The taps have timestamps 150 ms apart, even if this machine delivers them slowly. */
    async doubleTap(point: Point) {
      const start = Date.now() / 1000;
      for (const after of [0, 0.15]) {
        await send('touchStart', [point], start + after);
        await send('touchEnd', [], start + after + 0.03);
      }
    },
  };
}

export async function middleOf(locator: Locator): Promise<Point> {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
