import { amountOf } from '@holdline/shared/rules/amount';
import { listRoutes, pointAlong } from '@holdline/shared/rules/route';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PACK_DIR } from '../../content/default-pack.ts';
import { loadPack } from '../../content/load-pack.ts';
import { scoreOf } from '../commands/read.ts';
import { enemy, ENEMIES, arena, play } from '../testing/arena.ts';
import { hero } from '../testing/heroes.ts';

// The default pack's numbers get tuned, so these tests read them from it.

const loaded = loadPack(DEFAULT_PACK_DIR).pack;
const heroIds = Object.keys(loaded.heroes);
/** Its heroes only cast, and at a target with no armour that neither moves, fights nor dies. */
const pack = {
  ...loaded,
  heroes: Object.fromEntries(heroIds.map((id) => [id, { ...loaded.heroes[id], atkInterval: 1000 }])),
  enemies: { ...loaded.enemies, post: arena({ enemy_data: { post: { ...ENEMIES.post, hp: 1e6 } } }).enemies.post },
};
const [road] = listRoutes(pack.levels[0]);
const placeAt = (distance) => ({ x: pointAlong(road, distance).x, y: pointAlong(road, distance).y });
const target = placeAt(300);

/** A held power is let go at once. */
function cast(at, seat, id) {
  const step = { at, action: pack.powers[id].tag, name: `hero${seat}`, ...target };
  return ['startAction', ...(pack.powers[id].held ? ['stopAction'] : [])].map((kind) => ({ do: kind, ...step }));
}

function fight(heroes, steps, options = {}) {
  const party = heroes.map((id, seat) => hero(`hero${seat}`, id, 0, placeAt(280)));
  const run = play(4, [...party, enemy('e', 'post', 300, { start: road.waypoints[0].id }), ...steps], {
    pack,
    ...options,
  });
  expect(run.times('refused')).toEqual([]);
  return run;
}

const has = (heroId, power) => pack.heroes[heroId].powers.includes(power);
const holderOf = (power) => heroIds.find((id) => has(id, power));
const damageBy = (run, seat) => scoreOf(run.world, seat).damage;

describe('every pair of heroes has a team combo that fires and raises damage', () => {
  const pairs = heroIds.flatMap((first, index) => heroIds.slice(index).map((second) => [first, second]));

  test.each(pairs)('%s and %s', (...pair) => {
    const playable = [pair, pair.toReversed()].flatMap((heroes) =>
      Object.values(pack.teamCombos)
        .filter(({ steps }) => steps.every(({ power }, index) => has(heroes[index % 2], power)))
        .map((combo) => ({ heroes, combo })),
    );
    expect(playable).not.toEqual([]);
    for (const { heroes, combo } of playable) {
      const steps = combo.steps.flatMap(({ power }, index) => cast(0.5 * (index + 1), index % 2, power));
      const seat = (combo.steps.length - 1) % 2;
      const run = fight(heroes, steps);
      const plain = damageBy(fight(heroes, steps, { pack: { ...pack, teamCombos: {} } }), seat);
      expect(run.rows('combo', 'combo').flat()).toEqual([combo.id]);
      expect(damageBy(run, seat), combo.id).toBeGreaterThan(plain);
      // It is less if some of the damage comes from a status, such as burning.
      expect(damageBy(run, seat), combo.id).toBeLessThan(plain * combo.multiplier + 1e-6);
    }
  });
});

describe("one player's status is set off by another's", () => {
  const noCombos = { pack: { ...pack, teamCombos: {} } };
  const bonusOf = ({ steps }, isBonus, atk) =>
    amountOf(
      steps
        .filter(isBonus)
        .flatMap(({ verbs }) => verbs)
        .find(({ kind }) => kind === 'damage').amount,
      { atk, hpLost: 0, hpMax: 1e6 },
    );

  test.each([
    ['oil', 'barrage', 'Oiled'],
    ['oil', 'flare', 'Oiled'],
    ['frost_arrow', 'shatter', 'Chilled'],
  ])('%s, then %s', (primer, finisher, tag) => {
    const heroes = [primer, finisher].map(holderOf);
    const [primed, both, alone] = [[0], [0, 1], [1]].map((seats) =>
      fight(
        heroes,
        seats.flatMap((seat) => cast(0.5 + seat, seat, [primer, finisher][seat])),
        noCombos,
      ),
    );
    const bonus = bonusOf(pack.powers[finisher], ({ to }) => to.has === tag, alone.value('hero1', 'AttackDamage'));
    expect(bonus).toBeGreaterThan(0);
    // The finisher may first make its target take more damage.
    expect(damageBy(both, 1) - damageBy(alone, 1)).toBeCloseTo(bonus * alone.value('e', 'DamageTaken'));
    expect([primed, both].map((run) => run.pawn('e').tags.includes(tag))).toEqual([true, false]);
  });

  test("oil, then a unit's fire", () => {
    const mage = Object.values(pack.classes).find(({ actions }) => actions.includes('ignite'));
    const post = { do: 'unit', class: mage.id, seat: 1, ...placeAt(250) };
    const [oiled, dry] = [cast(0, 0, 'oil'), []].map((steps) => fight([holderOf('oil')], [post, ...steps]));
    expect(damageBy(oiled, 1) - damageBy(dry, 1)).toBeCloseTo(bonusOf(pack.enemyActions.ignite, () => true, mage.atk));
    expect(oiled.pawn('e').tags).not.toContain('Oiled');
  });
});
