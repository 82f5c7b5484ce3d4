import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder, writePack } from '../packages/server/src/content/testing/scratch-pack.ts';
import { smallPack } from '../packages/server/src/content/testing/small-pack.ts';
import { button, CHROMIUM, PAGE_TIMEOUT_MS, useBrowser } from './support/browser.ts';
import { HOLDLINE, ROOT, startServer, until } from './support/server.ts';

function holdline(cwd: string, ...args: string[]) {
  return spawnSync(process.execPath, [HOLDLINE, ...args], { cwd, encoding: 'utf8' });
}

/** Steps 1 to 7 of the modding page. The map is what Tiled saved when its steps were followed. */
function followThePage() {
  const cwd = scratchFolder();
  expect(holdline(cwd, 'init', 'my-pack').status).toBe(0);
  copyFileSync(join(ROOT, 'e2e/fixtures/first.tmx'), join(cwd, 'my-pack/assets/maps/first.tmx'));
  const [, entry] = /```jsonc\r?\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/modding.md'), 'utf8'));
  const levels = join(cwd, 'my-pack/assets/data/level_config.json');
  const edit = (from, to) => writeFileSync(levels, readFileSync(levels, 'utf8').replace(from, to));
  edit('[', `[${entry}`);
  return { cwd, edit };
}

describe('holdline check', () => {
  it("passes the modding page's level, and draws it", () => {
    const { cwd } = followThePage();
    const { status, stdout } = holdline(cwd, 'check', 'my-pack', '--preview', 'routes.svg', '--json');
    const { levels, ...verdict } = JSON.parse(stdout);
    expect([status, verdict]).toEqual([0, { ok: true, errors: [], warnings: [] }]);
    expect(levels[0]).toEqual({
      ...{ name: 'My first level', waypoints: 6, starts: 1, meleeSpots: 3, rangedSpots: 4, enemies: 15 },
      // 1193.3 across, 383.8 down and 255.9 up.
      routeLengths: [1833],
    });
    expect(readFileSync(join(cwd, 'routes.svg'), 'utf8')).toContain('My first level');
  });

  it('exits 1 on a broken pack, with the errors and no stack', () => {
    const { files, guard } = smallPack();
    guard.hp = 'lots';
    const dir = writePack(files);
    const message = 'assets/data/player_data.json: guard.hp: must be a number, but is "lots".';
    expect(holdline(dir, 'check')).toMatchObject({ status: 1, stderr: `error: ${message}\n` });
    const { status, stdout } = holdline(ROOT, 'check', dir, '--json');
    expect([status, JSON.parse(stdout)]).toEqual([1, { ok: false, errors: [message], warnings: [], levels: [] }]);
  });

  it("does not write a preview to a map's name", () => {
    const dir = writePack(smallPack().files);
    const { status, stderr } = holdline(dir, 'check', '--preview', 'field.tmj');
    expect([status, stderr]).toEqual([1, expect.stringContaining('--preview map.svg')]);
    expect(existsSync(join(dir, 'field.tmj'))).toBe(false);
  });
});

describe("serving the modding page's pack", () => {
  it('gives an edit to new matches only, and keeps the last good pack through a broken one', async () => {
    const { cwd, edit } = followThePage();
    await using server = await startServer({ cwd, args: ['--content', 'my-pack', '--watch'] });
    const levelNameOf = async ({ state }) => (await server.json(`api/packs/${state.pack}`)).levels[0].name.en;
    const before = await server.create();

    edit('My first level', 'Renamed');
    await until(() => server.output().includes('reloaded'));
    edit('"slime"', '"slim"');
    await until(() => server.output().includes('[0].waves[0].enemy_types.slim'));

    expect(await levelNameOf(await server.create())).toBe('Renamed');
    expect(await levelNameOf(before)).toBe('My first level');
  });

  describe.skipIf(!CHROMIUM)('to a browser', () => {
    const open = useBrowser();

    it('lets a player defend a spot of the new map', async () => {
      const { cwd } = followThePage();
      await using server = await startServer({ cwd, args: ['--content', 'my-pack'] });
      const page = await open(server.url);
      await button(page, 'Play now').click();
      const field = page.locator('canvas[data-battlefield]');
      const observe = () => field.evaluate((canvas) => canvas.observe());
      const { spots } = await observe();
      expect(spots.map(({ id }) => id)).toEqual([3, 4, 5, 6, 7, 8, 9]);

      await page.locator('.class-dock [data-class=warrior]').click();
      const { client } = (await observe()).spots[0];
      await page.mouse.click(client.x, client.y);
      // A unit that the server has not confirmed has a negative id.
      await until(async () => (await observe()).actors.some(({ id, spot }) => id > 0 && spot === 3), PAGE_TIMEOUT_MS);
    });
  });
});
