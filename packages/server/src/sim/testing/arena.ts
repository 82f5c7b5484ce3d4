import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadPack } from '../../content/load-pack.ts';
import { writeFiles } from '../../content/testing/scratch-pack.ts';
import { dataFile, point } from '../../content/testing/small-pack.ts';
import { runScenario } from '../scenario/run-scenario.ts';
import { scenarioSchema } from '../scenario/scenario.ts';

// A pack with round numbers, so that a test's expected values can be worked out in the head.

export const sheet = { sprite_sheet: 'assets/absent.png', width: 16, height: 16 };
export const frames = (count, events = {}, duration = 100) => ({ frames: [...Array(count).keys()], duration, events });

/** Swings for 0.4 s and hits 0.2 s in. */
const guard = {
  ...sheet,
  type: 'melee',
  hp: 500,
  atk: 100,
  def: 40,
  range: 30,
  atk_interval: 2,
  block: 2,
  cost: 10,
  skill: 'shield',
  animation: { attack: frames(4, { hit: 2 }) },
};
/** Reaches 300 px, and looses 0.5 s into a swing of 0.8 s. */
const bow = {
  ...guard,
  type: 'ranged',
  block: 0,
  hp: 400,
  def: 20,
  range: 280,
  atk_interval: 1.5,
  cost: 8,
  projectile: 'arrow',
  animation: { attack: frames(8, { emit: 5 }) },
};
/** Swings for 0.8 s and hits 0.3 s in. */
const blob = {
  ...sheet,
  hp: 200,
  atk: 70,
  def: 20,
  range: 20,
  atk_interval: 2,
  speed: 60,
  animation: { attack: frames(16, { hit: 6 }, 50) },
};

export const UNITS = {
  guard,
  bow,
  /** Blocks one, and never fights back. */
  wall: { ...guard, hp: 10_000, def: 0, block: 1, atk_interval: 1000 },
  medic: {
    ...bow,
    healer: true,
    projectile: undefined,
    skill: 'savings',
    animation: { heal: frames(25, { hit: 19 }, 25) },
  },
};
export const ENEMIES = {
  blob,
  /** Stands where it is put, and never fights. */
  post: { ...blob, hp: 10_000, def: 0, speed: 0, atk_interval: 1000 },
  /** Reaches 200 px, and looses 0.5 s into a swing of 1 s. */
  caster: {
    ...blob,
    hp: 1000,
    ranged: true,
    range: 180,
    projectile: 'arrow',
    animation: { ...blob.animation, ranged_attack: frames(10, { emit: 5 }) },
  },
};

/** Level 1 runs east along y = 200 for 1200 px, so an enemy's x is its distance. */
const LANE = [
  point(1, 0, 200, { start: true, next: 2 }),
  point(2, 100, 200, { next: 3 }),
  point(3, 1200, 200, { next: 0 }),
  ...[0, 1, 2, 3].flatMap((n) => [
    point(11 + n, 300 + 200 * n, 200, { place: 'melee' }),
    point(21 + n, 300 + 200 * n, 100, { place: 'range' }),
  ]),
];
/** In level 2, start 1 forks into routes of 600 and 900 px, and start 6 runs west for 300 px. */
const FORK = [
  point(1, 0, 0, { start: true, next: 2 }),
  point(2, 300, 0, { next: 3, next2: 4 }),
  point(3, 600, 0, { next: 0 }),
  point(4, 300, 400, { next: 5 }),
  point(5, 100, 400, { next: 0 }),
  point(6, 900, 0, { start: true, next: 3 }),
  point(11, 200, 0, { place: 'melee' }),
  point(21, 200, 100, { place: 'range' }),
];

export const mapOf = (objects) => ({
  type: 'map',
  orientation: 'orthogonal',
  width: 20,
  height: 8,
  tilewidth: 64,
  tileheight: 64,
  tilesets: [],
  layers: [{ type: 'objectgroup', name: 'plan', objects }],
});

/** Each key of `more` is a data file, whose entries are added; `level` changes both levels, and `map` replaces the lane. */
export function arenaFiles({ level = {}, map = mapOf(LANE), ...more }: Record<string, any> = {}) {
  const waves = [{ enemy_types: { blob: 2 }, spawn_interval: 1, next_wave_interval: 10 }];
  const data = {
    player_data: UNITS,
    enemy_data: ENEMIES,
    skill_data: {
      shield: { def: 2, atk_interval: 2, cooldown: 20, duration: 10 },
      savings: { passive: true, cost_regen: 0.5 },
    },
    projectile_data: { arrow: { ...sheet, total_flight_time: 0.5, arc_height: 50 } },
  };
  for (const [file, entries] of Object.entries(more)) data[file] = { ...data[file], ...entries };
  data['level_config'] = ['lane', 'fork'].map((name) => ({
    name,
    map_path: `assets/${name}.tmj`,
    prep_time: 5,
    waves,
    ...level,
  }));
  return {
    ...Object.fromEntries(Object.entries(data).map(([file, entries]) => [dataFile(file), entries])),
    'assets/lane.tmj': map,
    'assets/fork.tmj': mapOf(FORK),
  };
}

export function arena(more = {}, steps = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'holdline-arena-'));
  try {
    return loadPack(writeFiles(dir, arenaFiles(more)), steps).pack;
  } finally {
    rmSync(dir, { recursive: true });
  }
}

export const unit = (name, type, x, more = {}) => ({ do: 'unit', name, class: type, x, y: 200, ...more });
export const enemy = (name, type, distance = 0, more = {}) => ({ do: 'enemy', name, class: type, distance, ...more });
export const effect = (at, name, id) => ({ do: 'effect', at, name, effect: id });
export const start = (at, action, more = {}) => ({ do: 'startAction', at, action: `Action.${action}`, ...more });

const plain = arena();
const tidy = (value) => (typeof value === 'number' ? Number(value.toFixed(6)) : value);

/** Runs a scenario, and gives ways to question its log. */
export function play(seconds, steps, { pack = plain, ...scenario }: Record<string, any> = {}) {
  const lines = [];
  const stage = runScenario(pack, scenarioSchema.parse({ seconds, steps, ...scenario }), (line) => lines.push(line));
  const find = (event, where = {}) =>
    lines.filter((line) => line.event === event && Object.entries(where).every(([key, value]) => line[key] === value));
  return {
    lines,
    world: stage.world,
    end: lines.at(-1),
    pawn: (name) => stage.pawns.get(name),
    value: (name, attribute) => stage.pawns.get(name).attributes[attribute].value,
    times: (event, where?) => find(event, where).map((line) => line.t),
    /** The named fields of each matching line, as rows. */
    rows: (event, fields, where?) =>
      find(event, where).map((line) => fields.split(' ').map((field) => tidy(line[field]))),
  };
}
