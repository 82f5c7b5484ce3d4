import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkPack } from '../../packages/server/src/content/load-pack.ts';
import { distance, distanceToSegment } from '../draw/geometry.ts';

const { pack } = checkPack(join(import.meta.dirname, '../../content')).loaded;

/** Players' programs name these by id. The spots' places are in id order from 1, melee first. */
const RELEASED = [
  {
    starts: [21],
    melee: '204,448 512,192 736,192 512,704 736,704 992,448 1108,641 1324,641',
    ranged: '224,352 224,550 422,320 422,582 621,282 570,614 800,326 806,570 992,352 992,557 1216,589 1190,474',
  },
  {
    starts: [21],
    melee: '448,320 256,448 352,704 704,532 864,192 1024,448 1184,704 1344,536',
    ranged: '205,320 333,320 576,275 576,429 256,576 410,576 582,582 864,307 806,448 928,499 1126,486 1210,589',
  },
  {
    starts: [21, 45],
    melee: '192,384 219,651 439,690 608,512 1344,512 1309,233 1024,344 922,507',
    ranged: '294,352 294,474 352,595 416,474 557,416 614,614 1242,550 1242,422 1184,301 1120,461 934,397 928,608',
  },
  {
    starts: [21, 56],
    melee: '1314,198 1314,698 1108,448 896,320 704,192 512,384 479,660 212,641',
    ranged: '1325,326 1325,570 1114,346 1114,550 998,314 787,307 627,307 806,448 614,467 410,467 352,595 614,608',
  },
  {
    starts: [21, 46],
    melee: '704,192 960,320 742,453 192,576 788,704 980,704 1172,704 1344,544',
    ranged: '602,294 723,320 845,320 294,474 314,602 1062,358 755,582 890,589 1062,602 1229,582 883,800 1088,800',
  },
  {
    starts: [21, 56],
    melee: '384,416 244,704 768,704 1024,704 1311,660 1344,384 1107,201 980,479',
    ranged: '282,397 288,595 480,563 685,602 877,608 1069,602 1229,576 1242,435 1184,307 1126,448 915,403 909,794',
  },
];

const xy = ({ x, y }) => [x, y];

it.each(RELEASED.map((released, index) => [index + 1, released]))(
  'keeps the released starts and spots of level %i',
  (number, { starts, melee, ranged }) => {
    const level = pack.levels[number - 1];
    const released = Object.entries({ melee, ranged })
      .flatMap(([kind, places]) => places.split(' ').map((place) => [kind, place]))
      .map((spot, index) => [index + 1, ...spot]);
    expect(level.spots.slice(0, released.length).map(({ id, kind, x, y }) => [id, kind, `${x},${y}`])).toEqual(
      released,
    );
    expect(level.starts).toEqual(starts);
  },
);

function legsOf(level, isAir) {
  const byId = new Map(level.waypoints.map((waypoint) => [waypoint.id, waypoint]));
  return level.waypoints
    .filter(({ air = false }) => air === isAir)
    .flatMap((from) => from.next.map((id) => [xy(from), xy(byId.get(id))]));
}

function distanceTo(legs, point) {
  return Math.min(...legs.map((leg) => distanceToSegment(point, ...leg)));
}

const named = (levels) => levels.map((level) => [level.name.en, level]);

describe.each(named(pack.levels))('%s', (_, level) => {
  const road = legsOf(level, false);
  const spots = (kind) => level.spots.filter((spot) => spot.kind === kind);

  it('has a melee spot and two others for each of four players', () => {
    expect(spots('melee').length).toBeGreaterThanOrEqual(4);
    expect(level.spots.length).toBeGreaterThanOrEqual(12);
  });

  it('has melee spots on the road, and ranged spots clear of it and of each other', () => {
    for (const spot of spots('melee')) expect(distanceTo(road, xy(spot))).toBeLessThan(20);
    for (const spot of spots('ranged')) expect(distanceTo(road, xy(spot))).toBeGreaterThan(72);
    for (const spot of level.spots) {
      expect(level.spots.filter((other) => distance(xy(spot), xy(other)) < 80)).toEqual([spot]);
    }
  });

  it('ends every route at the gate', () => {
    expect(level.waypoints.filter(({ next }) => next.length === 0).map(xy)).toEqual([xy(level.keep)]);
  });
});

describe.each(named(pack.levels.filter(({ waypoints }) => waypoints.some(({ air }) => air))))(
  'the air of %s',
  (_, level) => {
    const flights = legsOf(level, true);
    const isInBowshot = (point) => distanceTo(flights, point) < pack.classes.archer.range;

    it('is in bowshot of a ranged spot for each of four players, but not of all', () => {
      const ranged = level.spots.filter(({ kind }) => kind === 'ranged').map(xy);
      expect(ranged.filter(isInBowshot).length).toBeGreaterThanOrEqual(4);
      expect(ranged.every(isInBowshot)).toBe(false);
    });

    it('is out of bowshot of most of the road', () => {
      const road = legsOf(level, false).map(([from]) => from);
      expect(road.filter(isInBowshot).length).toBeLessThan(road.length / 2);
    });
  },
);
