import type { Page } from 'playwright-core';

/** Phones both ways up with and without the browser's bars, tablets, windows, and each side of every breakpoint. */
export const SIZES = `
  360x320 400x400 480x360 575x320 576x320 640x360 667x375 719x342 750x342 844x390 932x430 1280x527
  360x527 360x528 375x553 360x623 360x624 360x740 412x915 600x600 768x1024
  800x600 959x540 960x528 1024x768 1151x700 1280x720 1920x1080`
  .trim()
  .split(/\s+/);

export async function resize(page: Page, size: string) {
  const [width, height] = size.split('x').map(Number);
  await page.setViewportSize({ width, height });
  await page.waitForFunction((wanted) => `${innerWidth}x${innerHeight}` === wanted, size);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Runs in the page. Leaves the styles as Firefox 115 reads them, which drops each rule that uses `:has()`. */
export function dropHasRules() {
  function clean(parent: CSSStyleSheet | CSSGroupingRule) {
    for (const [index, rule] of [...parent.cssRules].entries().toArray().reverse()) {
      if (rule instanceof CSSMediaRule) clean(rule);
      else if (rule.selectorText?.includes(':has(')) parent.deleteRule(index);
    }
  }
  for (const sheet of document.styleSheets) clean(sheet);
}

/** Runs in the page. Returns the spots' positions, and a description of everything that is covered or cut off. */
export function inspectLayout(needed: string[]) {
  const canvas = document.querySelector('canvas[data-battlefield]');
  const { spots } = canvas.observe();
  const faults: string[] = [];
  const describe = (element) => element?.closest('[class]:not(svg)')?.className ?? 'the edge of the screen';

  const REACH = 6;
  for (const { id, client } of spots) {
    const around = [-REACH, REACH].flatMap((dx) => [-REACH, REACH].map((dy) => [client.x + dx, client.y + dy]));
    const cover = around.map(([x, y]) => document.elementFromPoint(x, y)).findIndex((top) => top !== canvas);
    if (cover >= 0) faults.push(`spot ${id} is under ${describe(document.elementFromPoint(...around[cover]))}`);
  }

  // An element that takes no pointer events can still cover a spot.
  const stage = document.querySelector('.hud-stage').getBoundingClientRect();
  for (const part of document.querySelectorAll('.hud-top > *, .hud-line, .hud-side > *, .hud-bottom > *, .team')) {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const across = Math.min(right, stage.right) - Math.max(left, stage.left);
    const down = Math.min(bottom, stage.bottom) - Math.max(top, stage.top);
    if (across > 1 && down > 1) faults.push(`${describe(part)} overlaps the map`);
  }

  // The Tab key still reaches a button that is covered but not hidden.
  for (const control of document.querySelectorAll('.hud button:not(.hud-side *)')) {
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    const { left, top, width, height } = control.getBoundingClientRect();
    const found = document.elementFromPoint(left + width / 2, top + height / 2);
    if (found?.closest('.hud-side')) faults.push(`${describe(control)} is covered by a panel, but not hidden`);
  }

  for (const selector of needed) {
    const elements = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    if (elements.length === 0) faults.push(`${selector} is missing`);
    for (const element of elements) {
      // `elementFromPoint` skips elements that take no pointer events.
      element.style.pointerEvents = 'auto';
      // A list may scroll, but the page may not.
      element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const { left, top, width, height } = element.getBoundingClientRect();
      for (const share of [0.15, 0.85]) {
        const found = document.elementFromPoint(left + width * share, top + height / 2);
        if (!element.contains(found)) faults.push(`${selector} is under ${describe(found)}`);
      }
      const overflow = Math.max(element.scrollHeight - element.clientHeight, element.scrollWidth - element.clientWidth);
      if (element.matches('.message, .status-bar') && overflow > 1) faults.push(`${selector} is cut off`);
      element.style.pointerEvents = '';
    }
  }
  if (scrollX + scrollY > 0) faults.push('the page scrolls');
  return {
    faults: [...new Set(faults)],
    spots: spots.map(({ client }) => [Math.round(client.x), Math.round(client.y)]),
  };
}
