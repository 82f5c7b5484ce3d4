import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { between, listOf } from '../../../../testing/arbitraries.ts';
import { findWay } from './find-way.ts';
import { pointAlong } from './route.ts';
import {
  at,
  connect,
  gap,
  levelOfRoads,
  levelOfWaypoints,
  nearestSample,
  sampledDistance,
  sampleRoads,
} from './testing/road-maps.ts';

const RADIUS = 40;
/** For a long run: ROAD_MAPS=5000 npx vitest run find-way */
const numRuns = Number(process.env.ROAD_MAPS ?? 60);

const endOf = (way) => pointAlong(way, way.length);

/** How far it goes if it is sent to the same point again after every `stride`. */
function walkWithOrders(level, from, to, stride) {
  let walked = 0;
  for (let here = from; walked < 20_000; walked += stride) {
    const way = findWay(level, RADIUS, here, to);
    if (way.length <= stride) return walked + way.length;
    here = pointAlong(way, stride);
  }
  return Infinity;
}

describe('against densely sampled roads', () => {
  /** Roads that follow a grid of 100 px, so they touch or are far apart. They may overlap, and have links of no length. */
  const gridRoad = fc.tuple(between(0, 4), between(0, 4), listOf(between(0, 4), 1, 4)).map(([x, y, turns]) => {
    const corners = [[100 * x, 100 * y]];
    for (const [index, line] of turns.entries()) corners.push(corners.at(-1).with(index % 2, 100 * line));
    return corners;
  });

  test('a way on a grid is exactly as long as the shortest, or is straight if there is none', () => {
    const seen = { joined: 0, apart: 0 };
    const check = (roads, first, second) => {
      const level = levelOfRoads(...roads);
      const samples = sampleRoads(level, 10).flat();
      const byPlace = new Map();
      for (const sample of samples) {
        const place = `${sample.x},${sample.y}`;
        if (byPlace.has(place)) connect(byPlace.get(place), sample);
        else byPlace.set(place, sample);
      }
      const [from, to] = [first, second].map((pick) => samples[pick % samples.length]);
      const shortest = sampledDistance(from, to);
      seen[shortest < Infinity ? 'joined' : 'apart']++;
      expect(findWay(level, RADIUS, from, to).length).toBeCloseTo(shortest < Infinity ? shortest : gap(from, to), 6);
      expect(walkWithOrders(level, from, to, 35)).toBeLessThan(shortest < Infinity ? shortest + 1e-6 : Infinity);
    };
    const pick = between(0, 9999);
    fc.assert(fc.property(listOf(gridRoad, 2, 5), pick, pick, check), { seed: 1, numRuns: 3 * numRuns });
    expect(Math.min(seen.joined, seen.apart)).toBeGreaterThan(10);
  });

  /** Any graph with no loops: forks, merges, crossings and separate roads. */
  const graphs = listOf(fc.tuple(between(0, 600), between(0, 600), listOf(between(1, 3), 0, 2)), 4, 9)
    .map((rows) =>
      levelOfWaypoints(
        ...rows.map(([x, y, hops], id) => [id, x, y, ...hops.map((hop) => id + hop).filter((to) => to < rows.length)]),
      ),
    )
    .filter(({ waypoints }) => waypoints.some(({ next }) => next.length > 0));
  const trips = fc.tuple(graphs, between(0, 9999), fc.record({ x: between(-50, 650), y: between(-50, 650) }));
  const STEP = 8;

  function forTrips(seed, check) {
    const run = ([level, pick, to]) => {
      const samples = sampleRoads(level, STEP).flat();
      const from = samples[pick % samples.length];
      check({ level, samples, from, to, way: findWay(level, RADIUS, from, to) });
    };
    fc.assert(fc.property(trips, run), { seed, numRuns, endOnFailure: true });
  }

  /** With `hop(a, b)` called for each two links. */
  function distanceWith(level, from, to, hop) {
    const links = sampleRoads(level, STEP);
    for (const [index, a] of links.entries()) for (const b of links.slice(index + 1)) hop(a, b);
    return sampledDistance(nearestSample(links.flat(), from), nearestSample(links.flat(), to));
  }

  test('a way on any roads begins where the hero is, and ends at the point of road nearest the goal', () =>
    forTrips(2, ({ samples, from, to, way }) => {
      expect(gap(pointAlong(way, 0), from)).toBeLessThan(0.1);
      expect(gap(endOf(way), nearestSample(samples, endOf(way)))).toBeLessThan(STEP / 2 + 0.1);
      expect(gap(endOf(way), to)).toBeLessThan(gap(nearestSample(samples, to), to) + 0.1);
    }));

  test('it keeps to roads that join, and is no longer than stepping across where they are nearest', () => {
    let joined = 0;
    forTrips(3, ({ level, samples, from, way }) => {
      // Roads that are within two radii of each other by road need no join, so a step across may cost that much.
      const longest = distanceWith(level, from, endOf(way), (a, b) => {
        const pairs = a.map((sample) => [sample, nearestSample(b, sample)]);
        const [p, q] = pairs.reduce((best, each) => (gap(...each) < gap(...best) ? each : best));
        if (gap(p, q) <= RADIUS) connect(p, q, 2 * RADIUS);
      });
      if (longest === Infinity) return;
      joined++;
      expect(way.length).toBeLessThan(longest + 2 * STEP);
      for (let along = 0; along < way.length; along += 20) {
        const point = pointAlong(way, along);
        expect(gap(point, nearestSample(samples, point))).toBeLessThan(RADIUS / 2 + STEP);
      }
    });
    expect(joined).toBeGreaterThan(numRuns / 2);
  });

  test('it is no shorter than stepping across wherever roads are near, and is straight if they never are', () =>
    forTrips(4, ({ level, from, way }) => {
      const shortest = distanceWith(level, from, endOf(way), (a, b) => {
        for (const p of a) for (const q of b) if (gap(p, q) <= RADIUS + STEP) connect(p, q);
      });
      const straight = gap(from, endOf(way));
      // The reference joins a little more than the rules do, so a straight way is right even where it finds another.
      expect(way.length).toBeGreaterThan(way.legs.length === 1 ? straight - 0.2 : shortest - 2 * STEP);
    }));

  test('the same order, given again at every step, still gets there and hardly makes the way longer', () =>
    forTrips(5, ({ level, from, to, way }) => {
      // Half-way between roads that never meet, the far one becomes the nearest, and the hero makes for it.
      const most = way.legs.length === 1 ? Infinity : way.length + RADIUS;
      expect(walkWithOrders(level, from, to, 6.5)).toBeLessThan(most);
    }));
});

describe('an order given again at every step costs no ground', () => {
  // prettier-ignore
  test.each([
    ['between parallel roads', levelOfRoads([[0, 0], [500, 0]], [[0, 40], [500, 40]]), at(100, 0), at(300, 40), 240],
    ['over a gap', levelOfRoads([[0, 0], [200, 0]], [[230, -200], [230, 200]]), at(100, 0), at(230, 100), 230],
    [
      'where the arms of a fork overlap',
      levelOfWaypoints([1, 0, 0, 2, 3], [2, 30, 0, 4], [3, 500, 0], [4, 30, 300]),
      at(0, 0), at(400, 0), 400,
    ],
  ])('%s', (_where, level, from, to, length) => {
    expect(findWay(level, RADIUS, from, to).length).toBeCloseTo(length);
    expect(walkWithOrders(level, from, to, 5)).toBeCloseTo(length);
  });
});

describe('odd maps', () => {
  // prettier-ignore
  test.each([
    ['a link of no length', levelOfRoads([[0, 0], [100, 0], [100, 0], [100, 200]]), at(0, 0), at(100, 50), 150],
    ['nothing but a link of no length', levelOfRoads([[30, 40], [30, 40]]), at(0, 0), at(500, 500), 50],
    ['the same road twice', levelOfRoads([[0, 0], [300, 0]], [[0, 0], [300, 0]]), at(250, 0), at(50, 0), 200],
    ['roads that overlap head-on', levelOfRoads([[0, 0], [300, 0]], [[500, 0], [200, 0]]), at(0, 0), at(450, 0), 450],
    ['two links to one target', levelOfWaypoints([1, 0, 0, 2, 2], [2, 100, 0, 3], [3, 100, 100]), at(100, 90), at(10, 0), 180],
    ['a lone waypoint', levelOfWaypoints([1, 50, 50]), at(50, 50), at(300, 300), 0],
    ['a lone waypoint beside a road', levelOfRoads([[50, 100]], [[0, 0], [300, 0]]), at(50, 100), at(250, 0), 300],
    ['negative coordinates', levelOfRoads([[-300, -100], [-100, -100], [-100, -400]]), at(-250, -100), at(-90, -300), 350],
    ['huge coordinates', levelOfRoads([[-1e9, 5e8], [1e9, 5e8]], [[7e8, -1e9], [7e8, 1e9]]), at(0, 5e8), at(7e8, 0), 12e8],
  ])('%s', (_what, level, from, to, length) => {
    expect(findWay(level, RADIUS, from, to).length).toBeCloseTo(length);
  });

  test('a goal far off the map leads to the end of the road on that side', () => {
    const level = levelOfRoads([0, 300].map((x) => [x, 0]));
    expect([1e9, -1e9].map((x) => endOf(findWay(level, RADIUS, at(100, 0), at(x, 0))).x)).toEqual([300, 0]);
  });
});

test('a greatest length cuts a way short, round a corner too', () => {
  const level = levelOfWaypoints([1, 0, 0, 2], [2, 100, 0, 3], [3, 100, 300]);
  const ends = [50, 100, 150, 999].map((most) => endOf(findWay(level, RADIUS, at(0, 0), at(100, 200), most)));
  expect(ends).toMatchObject([at(50, 0), at(100, 0), at(100, 50), at(100, 200)]);
});
