import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { PAGE_TIMEOUT_MS } from './support/browser.ts';
import { ENGINES, type Tab } from './support/engines.ts';
import { COST, CREDITS } from './support/fast-pack.ts';
import { defendersOf, eventually, useFastServer } from './support/play.ts';
import { until } from './support/server.ts';

const OBSERVE = `document.querySelector('canvas[data-battlefield]')?.observe()`;
const NOTE_PROBLEMS = `(() => {
  localStorage['holdline.1.musicVolume'] = 0;
  const problems = (window.problems = []);
  console.error = (...parts) => problems.push(parts.join(' '));
  addEventListener('error', ({ message }) => problems.push(message));
  addEventListener('unhandledrejection', ({ reason }) => problems.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => problems.push(violatedDirective));
})()`;

/** Clicks the first match that has the text, once it has come to rest with nothing over it. */
async function press(tab: Tab, selector: string, text = '') {
  const find = `(() => {
    const found = [...document.querySelectorAll(${JSON.stringify(selector)})].find((one) => one.textContent.includes(${JSON.stringify(text)}));
    found?.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = found?.getBoundingClientRect() ?? {};
    const middle = [x + width / 2, y + height / 2];
    return found && found.contains(document.elementFromPoint(...middle)) ? middle : null;
  })()`;
  let last;
  await until(async () => String(last) === String((last = await tab.run(find))) && last, PAGE_TIMEOUT_MS);
  await tab.click(last[0], last[1]);
}

function textOf(tab: Tab, selector: string) {
  return tab.run(`document.querySelector(${JSON.stringify(selector)})?.textContent ?? ''`);
}

describe('a short match', () => {
  const server = useFastServer({ sprites: true });

  for (const { name, isInstalled, open, renderer } of ENGINES)
    test.skipIf(!isInstalled)(`is created, drawn, won and replayed in ${name}`, async () => {
      await using tab = await open();
      await tab.goto(server.url);
      await tab.run(NOTE_PROBLEMS);
      await press(tab, 'button', 'Create a match');
      await press(tab, '[data-testid=ready]');
      await eventually(() => tab.run(`document.querySelector('.hud')?.dataset.phase`)).toBe('running');
      const spectator = await server.join((await tab.run('location.hash')).split('/')[2], { role: 'spectator' });

      await press(tab, '.class-dock [data-class=warrior]');
      const seen = await tab.run(OBSERVE);
      if (renderer) expect(seen.renderer).toBe(renderer);
      const [road] = seen.spots.filter(({ kind }) => kind === 'melee').sort((a, b) => a.client.x - b.client.x);
      await tab.click(road.client.x, road.client.y);
      await eventually(() => defendersOf(spectator).map(({ spot }) => spot)).toEqual([road.id]);
      await eventually(() => textOf(tab, '.own-credits')).toBe(String(CREDITS - COST));

      // The first map is a meadow, so a field that is really on the screen is largely green.
      const { data } = PNG.sync.read(await tab.screenshot());
      let greens = 0;
      for (let at = 0; at < data.length; at += 4)
        greens += Number(data[at + 1] > Math.max(data[at], data[at + 2]) + 25);
      expect(greens / (data.length / 4)).toBeGreaterThan(0.25);

      await press(tab, '.next-wave .button');
      await eventually(() => textOf(tab, 'dialog.result-dialog')).toContain('Victory!');
      expect([spectator.state.phase, spectator.state.kills]).toEqual(['won', 3]);
      await press(tab, 'button', 'Watch the replay');
      await eventually(() =>
        tab.run(`Boolean(document.querySelector('.hud-extra input')) && ${OBSERVE}.frames > 0`),
      ).toBe(true);
      expect(await tab.run('window.problems')).toEqual([]);
    });
});
