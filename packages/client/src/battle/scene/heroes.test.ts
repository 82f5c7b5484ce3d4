import { distanceBetween } from '@holdline/shared/rules/geometry';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PACK_DIR } from '../../../../server/src/content/default-pack.ts';
import { loadPack } from '../../../../server/src/content/load-pack.ts';
import { FRAME_MS, slowParty } from '../testing/slow-party.ts';
import { spreadHeroes } from './hero-spread.ts';

const pack = structuredClone(loadPack(DEFAULT_PACK_DIR).pack);
pack.levels[0].prepTime = 3600;

describe.each([
  ['duellist', 'riposte'],
  ['duellist', 'whirlwind'],
  ['duellist', 'shatter'],
  ['ranger', 'flare'],
  ['ranger', 'snipe'],
  ['engineer', 'oil'],
])("the %s's %s", (hero, id) => {
  const power = pack.powers[id];

  test('is acted out in the frame of its order, and once for each viewer', async () => {
    const party = slowParty(pack, { heroes: [hero, 'captain'] });
    const aim = power.aim === 'none' ? {} : { x: 900, y: 400 };
    if (power.held) {
      void party.order({ kind: 'power', power, ...aim });
      await party.play(600);
    }
    void party.order({ kind: power.held ? 'release' : 'power', power, ...aim });
    await party.play(FRAME_MS);
    expect(party.players[0].hero().animation).toBe(pack.heroes[hero].sprite.animations.cast);
    await party.play(1000);
    for (const { hero: seen, scene } of party.players)
      expect([seen().starts[power.tag], scene.powerStarts[`0 ${power.tag}`]]).toEqual([1, 1]);
  });
});

test('a power that strikes around its hero is shown there, at its radius', async () => {
  const party = slowParty(pack, { heroes: ['engineer', 'captain'] });
  void party.order({ kind: 'move', x: 1344, y: 570 });
  await party.play(3000);
  const power = pack.powers.barrier;
  void party.order({ kind: 'power', power });
  await party.play(400);
  for (const { scene } of party.players)
    expect(scene.effects.active.filter(({ kind }) => kind === 'wave')).toMatchObject([
      { x: 1344, y: 570, radius: power.steps[0].to.radius },
    ]);
});

describe('heroes on one point', () => {
  const at = (x, fixed = null) => ({ goal: { x, y: 100 }, fixed });
  const drawn = (standers) =>
    spreadHeroes(standers).map(({ x, y }, index) => ({ x: x + standers[index].goal.x, y: y + 100 }));

  test.each([[[0, 0]], [[0, 0, 0, 0]], [[20, 0, 10]]])('at %j are drawn apart, and near it', (xs) => {
    const places = drawn(xs.map((x) => at(x)));
    for (const [index, place] of places.entries()) {
      expect(distanceBetween(place, at(xs[index]).goal)).toBeLessThan(64);
      for (const other of places.slice(index + 1)) expect(distanceBetween(place, other)).toBeGreaterThan(30);
    }
  });

  test('leave one that is down where it lies, and one that is elsewhere where it is', () => {
    const [lying, rescuer, elsewhere] = drawn([at(0, { x: 3, y: 0 }), at(0), at(200)]);
    expect([lying, elsewhere]).toEqual([
      { x: 3, y: 100 },
      { x: 200, y: 100 },
    ]);
    expect(distanceBetween(lying, rescuer)).toBeGreaterThan(30);
  });
});
