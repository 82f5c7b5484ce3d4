import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { checkPack } from '../packages/server/src/content/load-pack.ts';
import { AREA_RADII } from './effects/area.ts';
import { SHEETS } from './files.ts';
import { RADII } from './heroes/visuals.ts';

const CONTENT = join(import.meta.dirname, '../content');
const { loaded, errors, warnings } = checkPack(CONTENT);
const { pack } = loaded;

function entriesOf(file) {
  return Object.entries(JSON.parse(readFileSync(join(CONTENT, `assets/data/${file}.json`), 'utf8')));
}

const CLASSES = Object.fromEntries(entriesOf('player_data'));

describe('the default pack', () => {
  it('has no errors and no warnings', () => {
    expect([...errors, ...warnings]).toEqual([]);
  });

  it('compresses to under 1000 KB', () => {
    const files = readdirSync(CONTENT, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const sizes = files.map((file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_000_000);
  });

  it('names and describes everything in English and Chinese', () => {
    const tables = [
      pack.classes,
      pack.heroes,
      pack.enemies,
      pack.skills,
      pack.statuses,
      pack.enemyActions,
      pack.powers,
      pack.levels,
    ];
    const texts = tables.flatMap(Object.values).flatMap(({ name, description }) => [name, description]);
    expect(texts.filter(({ en, zh }) => !en || !/\p{Script=Han}/u.test(zh))).toEqual([]);
  });

  it.each(['player_data', 'hero_data', 'enemy_data', 'projectile_data', 'effect_data'])(
    'cuts up the sheets in %s as they are drawn',
    (file) => {
      for (const [id, entry] of entriesOf(file)) {
        const [, folder, name] = /(\w+)\/(\w+)\.svg$/.exec(entry.sprite_sheet);
        const { cell, rows } = SHEETS[folder][name];
        expect([entry.width, entry.height], id).toEqual([cell.width, cell.height]);
        if (folder !== 'projectiles')
          expect([entry.offset_x, entry.offset_y], id).toEqual([-cell.width / 2, 0 - cell.originY]);
        const animations = entry.animation.frames ? [entry.animation] : Object.values(entry.animation);
        for (const { row = 0, frames } of animations) expect(frames, id).toEqual([...rows[row].keys()]);
      }
    },
  );
});

describe.each(entriesOf('player_data').filter(([, entry]) => entry.promotions?.length))('the class %s', (id, entry) => {
  const names = [2, 3, 4].map((level) => `${id}_${level}`);
  const gridOf = ({ cell, rows }) => [cell, rows.map((row) => row.length)];

  it('has a sheet for each further level, on its own grid', () => {
    expect(entry.level_sheets).toEqual(names.map((name) => `assets/textures/classes/${name}.svg`));
    for (const name of names) expect(gridOf(SHEETS.classes[name]), name).toEqual(gridOf(SHEETS.classes[id]));
  });

  it('looks different at each level and in each promotion', () => {
    const promotions = entry.promotions.map((promotion) => /(\w+)\.svg$/.exec(CLASSES[promotion].sprite_sheet)[1]);
    const looks = [id, ...names, ...promotions].map((name) => SHEETS.classes[name].rows[0][0]);
    expect(new Set(looks).size).toBe(looks.length);
  });
});

describe.each(entriesOf('hero_data'))('the hero %s', (id, hero) => {
  it('plays each animation from a row of its own sheet', () => {
    const rows = ['idle', 'attack', 'damage', 'death', 'walk', 'cast'].map((name) => hero.animation[name].row);
    expect([hero.sprite_sheet, rows]).toEqual([`assets/textures/heroes/${id}.svg`, [0, 1, 2, 3, 4, 5]]);
  });

  it('stays in full view while it is down', () => {
    expect(SHEETS.heroes[id].rows[hero.animation.death.row].at(-1)).not.toMatch(/<g [^>]*opacity/);
  });

  it('has an icon for each power', () => {
    expect(hero.powers.map((power) => pack.powers[power].icon)).toEqual(hero.powers.map((power) => `icon_${power}`));
  });
});

it.each(Object.entries(RADII))('draws the visual of %s as wide as the power reaches', (id, radius) => {
  const steps = Object.fromEntries(entriesOf('power_data'))[id].do;
  expect(radius).toBe(Math.max(...steps.map(({ to }) => to.radius)));
});

it('draws each area as wide as every skill, action and shot that plays it', () => {
  const abilities = ['skill_data', 'action_data'].flatMap(entriesOf).map(([id, { visual, do: steps = [] }]) => ({
    id,
    visual,
    radius: Math.max(...steps.map(({ to }) => to?.radius ?? 0)),
  }));
  const shots = entriesOf('projectile_data').map(([id, shot]) => ({
    id,
    visual: shot.impact_visual,
    radius: shot.splash,
  }));
  const uses = [...abilities, ...shots].filter(({ visual }) => visual in AREA_RADII);
  expect(uses).not.toEqual([]);
  expect(uses.filter(({ visual, radius }) => radius !== AREA_RADII[visual])).toEqual([]);
});
