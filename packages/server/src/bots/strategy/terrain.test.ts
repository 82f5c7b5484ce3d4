import { ActionTag, HeroTag } from '@holdline/shared/rules/tags';
import { expect, test } from 'vitest';
import { dataFile, point } from '../../content/testing/small-pack.ts';
import { laneFiles, lanePack, playLane } from '../testing/lane-pack.ts';

/** A second way from west to east, 400 px south of the road, with a melee spot on it and a ranged one beside it. */
const southernWay = (keys) => [
  point(3, 0, 528, { start: true, next: 4, ...keys }),
  point(4, 900, 528, { next: 0 }),
  point(30, 450, 528, { place: 'melee' }),
  point(31, 450, 490, { place: 'range' }),
];
const flyers = { tags: ['State.Flying'] };
const placements = ({ done }) => done.filter(({ action }) => action === ActionTag.Place);

test('it covers a flight path with what can hit flyers, and blocks nothing there', async () => {
  const classes = { cannon: { atk: 300, hits_air: false } };
  const game = await playLane(lanePack({ classes, blob: flyers, objects: southernWay({ air: true }) }));
  expect(placements(game)[0].spot).toBe(31);
  expect(new Set(game.placed)).toEqual(new Set(['bowman']));
});

test('its hero does not keep setting out for a flight path that it cannot reach', async () => {
  const hero = {
    ...laneFiles({})[dataFile('player_data')].bowman,
    cost: undefined,
    speed: 100,
    revive_time: 10,
    powers: [],
  };
  const parts = { blob: flyers, objects: southernWay({ air: true }), data: { hero_data: { hunter: hero } } };
  const { done } = await playLane(lanePack(parts));
  const moves = done.filter(({ action }) => action === HeroTag.Move);
  expect(moves.length).toBeLessThan(3);
  for (const { y } of moves) expect(y).toBe(128);
});

test('it leaves a sealed road alone at first, and defends it by the time that it opens', async () => {
  let spots;
  const pack = lanePack({ objects: southernWay({ opens_at_wave: 4 }), rules: { income: 2 } });
  const game = await playLane(pack, {}, ({ events, data }) =>
    events.on('wave', ({ index }) => index === 3 && (spots = data.entities.map(({ spot }) => spot))),
  );
  expect(placements(game)[0].spot).toBeLessThan(30);
  expect(spots.some((spot) => spot >= 30)).toBe(true);
});

test.each([{ atk: 2 }, { range: 2 }])('its first shooter takes a spot whose effect gives %o', async (boost) => {
  const objects = [point(30, 200, 88, { place: 'range', spot_effect: 'boost' })];
  const pack = lanePack({ objects, data: { status_data: { boost } } });
  expect(placements(await playLane(pack, { classes: ['bowman'] }))[0].spot).toBe(30);
});
