import { describe, expect, test } from 'vitest';
import { restoreWorld, snapshotWorld } from '../../../create-world.ts';
import { step } from '../../../step.ts';
import { arena, enemy, play, start, unit, UNITS } from '../../../testing/arena.ts';
import { WorkBudgetExceeded } from '../../../work-budget.ts';
import { missingSteps, withIdleSteps, withSteps } from './pack-steps.ts';
import { StepFailed } from './step-failed.ts';

/** The guard hits the post at 2.2 s and 4.2 s, for 100. */
const DUEL = [unit('g', 'guard', 300), enemy('a', 'post', 310), enemy('b', 'post', 400)];

function packWith(steps, custom = {}) {
  const player_data = { guard: { ...UNITS.guard, actions: ['trick'] } };
  return arena({ player_data, action_data: { trick: { trigger: 'hit', do: steps } } }, custom);
}

const base = packWith([{ mine: true }], { mine: { apply() {} } });
const duel = (apply, seconds = 3) => play(seconds, DUEL, { pack: withSteps(base, { mine: { apply } }) });

describe('a custom step', () => {
  test.each([
    [{ damage: 30, type: 'magic' }, (c) => c.damage(c.target, 30, 'magic')],
    [{ damage: 1e6 }, (c) => c.damage(c.target, 1e6)],
    [{ heal: 30 }, (c) => c.heal(c.target, 30)],
    [{ effect: 'burning' }, (c) => c.effect(c.target, 'burning')],
    [{ push: 50 }, (c) => c.push(c.target, 50)],
    [{ summon: 'wall', count: 2 }, (c) => c.summon('wall', c.place, 2)],
    [{ credits: 7 }, (c) => c.credits(7)],
    [{ rage: 7 }, (c) => c.rage(7)],
  ])('does just what %j does', (builtIn, apply) => {
    const { lines } = duel(apply);
    expect(lines).toEqual(play(3, DUEL, { pack: packWith([builtIn]) }).lines);
    expect(lines).not.toEqual(duel(() => {}).lines);
  });

  test('sees its figures as they are now, and cannot write to them', () => {
    const seen = [];
    duel(({ self, target, other, tick, hpLost, near, effect, dispel, damage }) => {
      seen.push({ ...self }, target === other, tick, hpLost);
      seen.push([50, 100, Infinity].map((radius) => near(self, radius).length));
      seen.push(near(target, 50, 'allies')[0] === self);
      effect(target, 'burning');
      seen.push(target.stacks('burning'));
      dispel(target, 'burning');
      seen.push(target.stacks('burning'), damage(target, 1e6, 'pure'), target.health, target.inPlay);
      seen.push(Reflect.set(target, 'health', 5));
    });
    const guard = { class: 'guard', side: 'defender', owner: 0, x: 300, y: 200, health: 500, attackDamage: 100 };
    expect(seen).toMatchObject([guard, true, 44, 100, [1, 2, 2], true, 1, 0, 9900, 0, false, false]);
  });

  test("gets its values, their defaults, and a chain's share", () => {
    const fields = { zap: { type: 'number' }, bonus: { type: 'number', default: 20 } };
    const zap = { fields, apply: (c) => c.damage(c.target, (c.values.zap + c.values.bonus) * c.share, 'pure') };
    const pack = packWith([{ zap: 60, to: { who: 'foes', chain: 0.5 } }], { zap });
    expect(play(3, DUEL, { pack }).rows('damage', 'target amount')).toEqual([
      ['a', 100],
      ['a', 80],
      ['b', 40],
    ]);
  });

  test('runs in a power with no body only if its aim is a place or its owner', () => {
    const seen = [];
    const apply = ({ target, self, place }) => void seen.push([target, self, place]);
    const steps = { here: { aim: 'place', apply }, mine: { aim: 'owner', apply }, them: { apply } };
    const pack = arena({ power_data: { test: { do: [{ here: true }, { mine: true }, { them: true }] } } }, steps);
    play(1, [start(0, 'Test', { x: 400, y: 200 })], { pack });
    expect(seen).toEqual(Array(2).fill([null, null, { x: 400, y: 200 }]));
  });

  test("draws from the match's seed", () => {
    const draws = (seed) => {
      const drawn = [];
      play(5, DUEL, { seed, pack: withSteps(base, { mine: { apply: (c) => void drawn.push(c.random()) } }) });
      return drawn;
    };
    expect(draws(1)).toEqual(draws(1));
    expect(new Set([...draws(1), ...draws(2)]).size).toBe(4);
  });
});

describe('a faulty step', () => {
  test.each([
    [(c) => c.damage(c.target, NaN), ' in damage(): it needs a number from 0 to 1e15, but got NaN'],
    [(c) => c.damage(c.target, 1, 'fire'), ' in damage(): it needs one of physical, magic, pure, but got "fire"'],
    [(c) => c.heal(c.target, -1), ' in heal(): it needs a number from 0 to 1e15, but got -1'],
    [(c) => c.credits(Infinity), ' in credits(): it needs a number from 0 to 1e15, but got Infinity'],
    [(c) => c.push(c.target, '5'), ' in push(): it needs a number from 0 to 1e15, but got "5"'],
    [(c) => c.effect(c.target, 'toString'), ' in effect(): it needs the id of a status in the pack'],
    [(c) => c.summon('ghost', c.place), ' in summon(): it needs the id of a class or an enemy in the pack'],
    [(c) => c.summon('wall', c.place, 0.5), ' in summon(): it needs a whole number from 0 to 100'],
    [(c) => c.near({ x: NaN, y: 0 }, 5), ' in near(): it needs a point with finite x and y'],
    [(c) => c.heal({ ...c.target }, 1), ' in heal(): it needs a figure from this context'],
    [(c) => c.nothing(), ': c.nothing is not a function'],
  ])('is named, with its mistake: %s', (apply, words) => {
    expect(() => duel(apply)).toThrow(`The step "mine" failed${words}`);
  });

  test('cannot catch a failed call and go on', () => {
    const apply = (c) => expect(() => c.heal(c.target, NaN)).toThrow();
    expect(() => duel(apply)).toThrow(StepFailed);
  });

  test('cannot return a promise, and its rejection harms nothing else', () => {
    expect(() => duel(() => Promise.reject(new Error('late')))).toThrow('"mine" returned a promise');
  });

  test('changes nothing through a context that it kept, and fails its match', () => {
    let kept;
    const run = duel((c) => (kept = c));
    expect([kept.damage(kept.target, 50), run.value('a', 'Health')]).toEqual([0, 9900]);
    kept = undefined;
    expect(() => duel((c) => (kept ??= c).credits(1), 5)).toThrow(
      '"mine" called credits() after its apply had returned',
    );
  });

  test('pays for its calls from the work budget', () => {
    const apply = (c) => {
      for (;;) c.credits(0);
    };
    // A match's budget is far smaller than a scenario's. The first blow is about to land.
    const data = snapshotWorld(duel(apply, 2.15).world);
    data.settings.maxEntities = 1000;
    const world = restoreWorld(withSteps(base, { mine: { apply } }), data);
    expect(() => [step(world), step(world)]).toThrow(WorkBudgetExceeded);
  });
});

describe("a pack's code", () => {
  const bare = JSON.parse(JSON.stringify(base));

  test('goes with a spread, and not with its JSON', () => {
    expect([missingSteps({ ...base }), missingSteps(bare)]).toEqual([[], ['mine']]);
    expect(() => play(3, DUEL, { pack: bare })).toThrow('The step "mine" has no code here');
    expect(play(3, DUEL, { pack: withIdleSteps(bare) }).value('a', 'Health')).toBe(9900);
  });

  test('may gain a field that has a default, but not one that the saved pack would need', () => {
    const gained = (field) =>
      withSteps(bare, { mine: { fields: { more: field }, apply: (c) => c.rage(c.values.more) } });
    expect(missingSteps(gained({ type: 'number' }))).toEqual(['mine']);
    const pack = gained({ type: 'number', default: 7 });
    expect([missingSteps(pack), play(3, DUEL, { pack }).lines]).toEqual([[], duel((c) => c.rage(7)).lines]);
  });

  test('is no part of a pack that uses none', () => {
    expect(arena({}, { mine: { apply() {} } })).toStrictEqual(arena());
  });
});
