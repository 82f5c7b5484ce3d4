import { describe, expect, test } from 'vitest';
import { CHROMIUM, DESKTOP, useBrowser } from '../../../../../e2e/support/browser.ts';
import { eventually, inBattle, observe, playAlone, useFastServer } from '../../../../../e2e/support/play.ts';

describe.skipIf(!CHROMIUM)('a power with no aim and no targets', () => {
  const server = useFastServer();
  const open = useBrowser();

  test('is shown to a spectator with the names of its caster and itself', async () => {
    const ada = await open(undefined, { ...DESKTOP, stored: { name: 'Ada' } });
    const { code } = await playAlone(server, ada, { mode: 'practice' });
    const spectator = await open(`${server.url}#/watch/${code}`, DESKTOP);
    await inBattle(spectator);

    // The notice is brief, so the wait for it starts before the click.
    const notice = spectator.locator('.power-notice').textContent();
    await ada.locator('[data-power=rally].ready').click();
    expect(await notice).toBe('Ada used Rally');
    await eventually(async () => (await observe(spectator)).effectsTotal).toBe(2);
    await eventually(async () => (await observe(ada)).predictions).toEqual([]);
    expect((await observe(ada)).powerStarts).toEqual({ '0 Action.Rally': 1 });
    expect(await ada.locator('.power-notice').count()).toBe(0);
  });
});
