import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAttributes, HealthSet } from '../attributes/sets.ts';
import { spawn } from '../prefabs/spawn.ts';
import { play } from '../testing/arena.ts';
import { query } from './query.ts';

const Spots = query('spot');
const ids = (entities) => [...entities].map(({ id }) => id);

function emptyWorld() {
  const { world } = play(0, []);
  const add = (components) =>
    spawn(world, { seat: -1, blueprint: '', attributes: createAttributes(HealthSet), ...components });
  return { world, entities: world.entities, add };
}

test('a query follows the components that entities gain and lose, in id order', () => {
  const { entities, add } = emptyWorld();
  const [a, b, c] = [add({}), add({ spot: 0 }), add({ spot: 7, enemy: true })];
  expect([ids(entities.query(Spots)), ids(entities.query(Spots.with('enemy')))]).toEqual([[b.id, c.id], [c.id]]);
  entities.addComponent(a, 'spot', 3);
  entities.removeComponent(b, 'spot');
  expect(ids(entities.query(Spots))).toEqual([a.id, c.id]);
  entities.remove(c, 'death');
  expect([ids(entities.query(Spots)), entities.get(Spots, c.id), entities.get(Spots, a.id)]).toEqual([
    [a.id],
    undefined,
    a,
  ]);
});

test('a loop visits each entity once, if it matches when its turn comes', () => {
  const { entities, add } = emptyWorld();
  const [a, b, c, d, e] = [add({}), add({ spot: 1 }), add({ spot: 2 }), add({}), add({ spot: 3 })];
  const visited = [];
  let late;
  for (const entity of entities.query(Spots)) {
    visited.push(entity);
    if (entity === b) {
      for (const gone of [b, c]) entities.remove(gone, 'death');
      late = add({ spot: 4 });
      entities.addComponent(d, 'spot', 5);
    }
    if (entity === d) entities.addComponent(a, 'spot', 6);
  }
  expect(ids(visited)).toEqual(ids([b, d, e, late]));
});

test('a search finds exactly those in range, however they were moved, on the map or off it', () => {
  const coordinate = fc.integer({ min: -400, max: 1700 });
  const point = fc.record({ x: coordinate, y: coordinate });
  const change = fc.record({
    at: point,
    index: fc.nat(),
    kind: fc.constantFrom('add', 'add', 'set', 'advance', 'remove'),
  });
  const run = (changes, radius) => {
    const { world, entities, add } = emptyWorld();
    const living = [];
    for (const { at, index, kind } of changes) {
      const entity = living[index % living.length];
      if (kind === 'add' || !entity) living.push(add({ position: { ...at } }));
      else if (kind === 'set') entities.set(entity, 'position', at);
      else if (kind === 'advance') world.space.advance(entity, at.x, at.y);
      else entities.remove(living.splice(living.indexOf(entity), 1)[0], 'death');
      const inRange = living.filter(({ position }) => Math.hypot(position.x - at.x, position.y - at.y) <= radius);
      expect(ids(world.space.within(query('position'), at, radius))).toEqual(ids(inRange));
    }
  };
  const changes = fc.array(change, { minLength: 40, maxLength: 80 });
  fc.assert(fc.property(changes, fc.constantFrom(0, 170.5, 600.5, Infinity), run), { seed: 5, numRuns: 30 });
});
