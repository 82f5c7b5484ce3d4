import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { checkPack } from '../packages/server/src/content/load-pack.ts';
import { distance, distanceToSegment } from './draw/geometry.ts';
import { SHEETS } from './files.ts';
import { RADII } from './heroes/visuals.ts';

const CONTENT = join(import.meta.dirname, '../content');
const { loaded, errors, warnings } = checkPack(CONTENT);
const { pack } = loaded;

function entriesOf(file) {
  return Object.entries(JSON.parse(readFileSync(join(CONTENT, `assets/data/${file}.json`), 'utf8')));
}

describe('the default pack', () => {
  it('has no errors and no warnings', () => {
    expect([...errors, ...warnings]).toEqual([]);
  });

  it('compresses to under 450 KB', () => {
    const files = readdirSync(CONTENT, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const sizes = files.map((file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(450_000);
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
          expect([entry.offset_x, entry.offset_y], id).toEqual([-cell.width / 2, -cell.originY]);
        const animations = entry.animation.frames ? [entry.animation] : Object.values(entry.animation);
        for (const { row = 0, frames } of animations) expect(frames, id).toEqual([...rows[row].keys()]);
      }
    },
  );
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

describe.each(pack.levels.map((level) => [level.name.en, level]))('%s', (_, level) => {
  const xy = ({ x, y }) => [x, y];
  const byId = new Map(level.waypoints.map((waypoint) => [waypoint.id, waypoint]));
  const legs = level.waypoints.flatMap((from) => from.next.map((id) => [xy(from), xy(byId.get(id))]));
  const fromRoad = (spot) => Math.min(...legs.map((leg) => distanceToSegment(xy(spot), ...leg)));
  const spots = (kind) => level.spots.filter((spot) => spot.kind === kind);

  it('has two melee and three ranged spots for each of four players', () => {
    expect([spots('melee').length, spots('ranged').length]).toEqual([8, 12]);
  });

  it('has melee spots on the road, and ranged spots clear of it and of each other', () => {
    for (const spot of spots('melee')) expect(fromRoad(spot)).toBeLessThan(20);
    for (const spot of spots('ranged')) expect(fromRoad(spot)).toBeGreaterThan(72);
    for (const spot of level.spots) {
      expect(level.spots.filter((other) => distance(xy(spot), xy(other)) < 80)).toEqual([spot]);
    }
  });

  it('ends every route at the gate', () => {
    expect(level.waypoints.filter(({ next }) => next.length === 0).map(xy)).toEqual([xy(level.keep)]);
  });
});
