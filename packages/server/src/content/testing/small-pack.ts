import { png } from './pictures.ts';

export const MAP = 'assets/maps/field.tmj';
export const dataFile = (name) => `assets/data/${name}.json`;

/** A number is a link to that object. */
export function properties(values) {
  const typeOf = (value) => ({ boolean: 'bool', number: 'object', string: 'string' })[typeof value];
  return Object.entries(values).map(([name, value]) => ({ name, type: typeOf(value), value }));
}

export function point(id, x, y, values = {}) {
  return { id, point: true, x, y, width: 0, height: 0, visible: true, properties: properties(values) };
}

export function route(id, [first, ...rest], values = {}) {
  const polyline = [first, ...rest].map(([x, y]) => ({ x: x - first[0], y: y - first[1] }));
  return { id, type: 'route', x: first[0], y: first[1], visible: true, polyline, properties: properties(values) };
}

const SHEET = png(64, 16);

function figure(animation) {
  const still = { frames: [0] };
  const cosmetic = { idle: { ...still }, walk: { ...still }, damage: { ...still }, death: { ...still } };
  return { sprite_sheet: 'assets/figure.png', width: 16, height: 16, animation: { ...cosmetic, ...animation } };
}

/** The least that makes a pack with no warnings. The named parts are the same objects as in `files`. */
export function smallPack() {
  const swing = () => ({ attack: { frames: [0, 1, 2], events: { hit: 1 } } });
  const guard = { hp: 500, atk: 90, def: 40, range: 30, atk_interval: 2, type: 'melee', cost: 10, ...figure(swing()) };
  const blob = { hp: 200, atk: 70, def: 20, range: 20, atk_interval: 2, speed: 60, ...figure(swing()) };
  const wave = { enemy_types: { blob: 3 }, spawn_interval: 1, next_wave_interval: 10 };
  const level = { name: 'Field', map_path: MAP, prep_time: 1, waves: [wave] };
  const objects = [
    point(1, 0, 100, { start: true, next: 2 }),
    point(2, 300, 100, { next: 3 }),
    point(3, 300, 200, { next: 0 }),
    point(4, 150, 100, { place: 'melee' }),
    point(5, 150, 40, { place: 'range' }),
  ];
  const map = {
    type: 'map',
    orientation: 'orthogonal',
    width: 10,
    height: 8,
    tilewidth: 32,
    tileheight: 32,
    tilesets: [{ firstgid: 1, name: 'turf', image: '../figure.png', tilewidth: 16, tileheight: 16, tilecount: 4 }],
    layers: [
      { type: 'tilelayer', name: 'ground', width: 10, height: 8, data: Array(80).fill(1) },
      { type: 'objectgroup', name: 'plan', objects },
    ],
  };
  const files = {
    [dataFile('player_data')]: { guard },
    [dataFile('enemy_data')]: { blob },
    [dataFile('level_config')]: [level],
    [MAP]: map,
    'assets/figure.png': SHEET,
  };
  return { files, guard, blob, level, wave, map, objects };
}
