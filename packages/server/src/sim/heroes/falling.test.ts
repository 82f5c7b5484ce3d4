import { describe, expect, test } from 'vitest';
import { scoreOf } from '../commands/read.ts';
import { commanderAt } from '../party.ts';
import { effect, enemy, ENEMIES, sheet, start, unit } from '../testing/arena.ts';
import { dash, hero, heroPlayerOf, move, order, roads, SCOUT, smite, sprint } from '../testing/heroes.ts';
import { foes, jabUnit, on, pure } from '../testing/language.ts';

const FUSED = {
  action_data: { fuse: on('death', pure(50, foes({ radius: 100 })), { delay: 1 }) },
  status_data: { wired: { actions: ['fuse'] } },
};
const play = heroPlayerOf({
  action_data: {
    ...FUSED.action_data,
    burst: on('death', pure(50, foes({ radius: 100 }))),
    late: on('hurt', pure(50, foes()), { delay: 1 }),
    pulse: on('ready', pure(50, foes()), { cooldown: 4 }),
    lob: on('spawn', { shoot: 'mortar', damage: 70, to: foes() }),
  },
  projectile_data: { mortar: { ...sheet, total_flight_time: 3 } },
  status_data: {
    strong: { atk: 2 },
    poison: { duration: 60, period: 1, damage: 10 },
    banner: { aura: { effect: 'strong', who: 'allies', radius: 200 } },
    ...FUSED.status_data,
  },
  skill_data: { shout: { cooldown: 2, duration: 60, atk: 2 } },
  enemy_data: { lobber: { ...ENEMIES.post, actions: ['lob'] } },
  hero_data: {
    ...Object.fromEntries(['burst', 'fuse', 'late', 'pulse'].map((id) => [id, { ...SCOUT, actions: [id] }])),
    ...Object.fromEntries(['savings', 'shout'].map((skill) => [skill, { ...SCOUT, skill }])),
    ...Object.fromEntries(['strong', 'banner'].map((id) => [id, { ...SCOUT, effects: [id] }])),
    quick: { ...SCOUT, revive_time: 1 },
  },
});
/** It falls at 1 s. */
const fallen = (type = 'scout') => [hero('h', type, 300), smite(1, 300)];

describe('at 0 HP it is down for revive_time, then returns at the keep', () => {
  test('with all its HP, and with no death, kill or healing', () => {
    const run = play(12, fallen());
    expect(run.rows('down', 't target')).toEqual([[1, 'h']]);
    expect(run.rows('revive', 't target source x y hp')).toEqual([[11, 'h', undefined, 1200, 200, 1000]]);
    expect([run.times('death'), run.times('heal'), run.end.kills]).toEqual([[], [], 0]);
  });

  test('each time, and after its own revive_time', () => {
    expect(play(9, [...fallen('quick'), move(2.5, 1100), smite(5, 1100)]).times('revive')).toEqual([2, 6]);
  });

  test('it is not down with HP left', () => {
    const downs = (hp) => play(1, [hero('h', 'scout', 300, { hp }), jabUnit(1, 300)]).times('down');
    expect([downs(100), downs(100.5)]).toEqual([[1], []]);
  });

  test('those that it held walk on, and it neither blocks nor attacks', () => {
    const run = play(8, [...fallen('knight'), enemy('a', 'blob', 280), enemy('b', 'blob', 100)]);
    expect([run.times('block'), run.times('release')]).toEqual([[0], [1]]);
    expect(run.times('start', { action: 'Action.Attack' })).toEqual([]);
  });

  test('nothing hurts, heals or affects it', () => {
    const visitors = [enemy('c', 'caster', 150), unit('m', 'medic', 700), jabUnit(2, 300), effect(2, 'h', 'strong')];
    const run = play(4, [...fallen(), ...visitors, unit('near', 'medic', 310, { at: 2.1 })]);
    expect([run.times('damage', { target: 'h' }), run.times('heal', { target: 'h' })]).toEqual([[1], []]);
    expect(run.times('start', { source: 'h' })).toEqual([]);
  });

  test('it takes no order until it is back', () => {
    const run = play(13, [...fallen(), move(2, 500), sprint(2), dash(2), move(11.05, 1100)]);
    expect(run.rows('refused', 'reason').flat()).toEqual(Array(3).fill('blocked'));
    expect(run.rows('arrive', 't x')).toEqual([[12.05, 1100]]);
  });

  test('a fall ends its walk where it is', () => {
    // The blow comes before the step of tick 20.
    const run = (seconds) => play(seconds, [hero('h', 'scout', 300), move(0, 900), smite(1, 395)]);
    expect([run(5).pawn('h').position.x, run(15).pawn('h').position.x, run(15).times('arrive')]).toEqual([
      395,
      1200,
      [],
    ]);
  });

  test('it blocks and fights again when it is back', () => {
    const run = play(12, [...fallen('knight'), enemy('e', 'post', 1180)]);
    expect([run.times('block'), run.rows('damage', 'amount', { source: 'h' })]).toEqual([[11.05], [[100]]]);
  });
});

describe("a teammate's hero that stands within 60 px for 2 s raises it", () => {
  const mate = (x, more?) => hero('m', 'scout', x, more);
  const walk = (at, x) => move(at, x, 200, 'm');
  const revivals = (...steps) => play(14, [...fallen(), ...steps]).rows('revive', 't source', { target: 'h' });
  const alone = [[11, undefined]];

  test('on the spot, at half HP, and only once', () => {
    const run = play(14, [...fallen(), mate(330)]);
    expect(run.rows('revive', 't source target x y hp')).toEqual([[3, 'm', 'h', 300, 200, 500]]);
  });

  test('at 60 px exactly, and no further', () => {
    expect([mate(360), mate(336, { y: 248 }), mate(360.1)].map((each) => revivals(each))).toEqual([
      [[3, 'm']],
      [[3, 'm']],
      alone,
    ]);
  });

  test('at 60 px exactly on a slanting road, wherever it came from', () => {
    const slope = heroPlayerOf({ map: roads([0, 1].map((n) => [600 * n, 800 * n])) });
    for (let n = 13; n < 40; n++) {
      const pair = [hero('h', 'scout', 0, { y: 0 }), mate(3 * n, { y: 4 * n })];
      const run = slope(4, [...pair, smite(0, 0), move(0, 36, 48, 'm')]);
      expect(run.rows('revive', 'source'), `${n}`).toEqual([['m']]);
    }
  });

  test('the 2 s count from the fall at the earliest', () => {
    expect(revivals(mate(400), walk(0, 350))).toEqual([[3, 'm']]);
  });

  test('and else from when it comes to a stand, not from when it comes near', () => {
    expect(revivals(mate(600), walk(1, 310))).toEqual([[5.9, 'm']]);
  });

  test('walking past raises nobody', () => {
    const pacing = [0, 1, 2, 3, 4].map((n) => walk(1 + n * 0.9, n % 2 ? 345 : 250));
    expect(revivals(mate(345), ...pacing, walk(5.5, 900))).toEqual(alone);
  });

  test('leaving a tick too soon loses it all', () => {
    expect([revivals(mate(330), walk(3, 900)), revivals(mate(330), walk(3.05, 900))]).toEqual([alone, [[3, 'm']]]);
  });

  test('a step or a dash starts it again, but an order to stay does not', () => {
    expect(revivals(mate(330), walk(2, 340))).toEqual([[4.1, 'm']]);
    expect(revivals(mate(330), { ...dash(2, 310), name: 'm' })).toEqual([[4.05, 'm']]);
    expect(revivals(mate(330), walk(2, 330))).toEqual([[3, 'm']]);
  });

  test("fighting doesn't interrupt them", () => {
    const run = play(3, [...fallen(), hero('m', 'knight', 350), enemy('e', 'blob', 340), effect(2.5, 'm', 'stun')]);
    expect(run.rows('damage', 'target').flat()).toEqual(['h', 'e', 'm']);
    expect(run.times('revive')).toEqual([3]);
  });

  test('a rescuer that falls raises nobody, and nor does a unit', () => {
    expect(revivals(mate(330), smite(2.95, 330))).toEqual(alone);
    expect(revivals(unit('u', 'guard', 310, { seat: 1 }))).toEqual(alone);
  });

  test('of two rescuers the first to stand there raises it, and no sooner', () => {
    expect(revivals(mate(400), hero('n', 'scout', 250), walk(1, 350))).toEqual([[3, 'n']]);
  });

  test('when the first leaves, the second has its own 2 s', () => {
    expect(revivals(mate(400), hero('n', 'scout', 250), walk(1, 350), move(2.5, 0, 200, 'n'))).toEqual([[3.5, 'm']]);
  });

  test('one rescuer raises two at once, and one that was raised can raise the next', () => {
    const three = (x) => play(6, [...fallen(), hero('n', 'scout', 350), smite(1, 350), mate(x)]);
    expect(three(330).rows('revive', 't source target').flat()).toEqual([3, 'm', 'h', 3, 'm', 'n']);
    expect(three(250).rows('revive', 't source target').flat()).toEqual([3, 'm', 'h', 5, 'h', 'n']);
  });

  test('a rescue wins a tie with revive_time, and loses by a tick', () => {
    const arriving = (at) => revivals(mate(450), walk(at - 1, 350));
    expect([arriving(9), arriving(9.05)]).toEqual([[[11, 'm']], alone]);
  });

  test('it scores for the one rescuer, and is not healing', () => {
    const { world } = play(4, [...fallen(), mate(330), hero('n', 'scout', 270)]);
    expect([0, 1, 2].map((seat) => scoreOf(world, seat).rescues)).toEqual([0, 1, 0]);
    expect(scoreOf(world, 1).healing).toBe(0);
  });

  test("the radius, the time and the HP are the pack's to change", () => {
    const own = heroPlayerOf({ rules: { rescue_radius: 200, rescue_time: 0.5, rescue_hp: 0.25 } });
    expect(own(2, [...fallen(), mate(500)]).rows('revive', 't hp')).toEqual([[1.5, 250]]);
  });
});

describe('across a fall', () => {
  const atkAt = (seconds, steps, name = 'h') => play(seconds, steps).value(name, 'AttackDamage');

  test('the statuses that it was given end', () => {
    const steps = [...fallen(), effect(0.5, 'h', 'poison'), effect(0.5, 'h', 'strong'), effect(0.9, 'h', 'stun')];
    const run = play(14, steps);
    expect([run.value('h', 'Health'), run.value('h', 'AttackDamage'), run.pawn('h').tags]).toEqual([1000, 100, []]);
  });

  test('the statuses that it is born with come back, once', () => {
    expect([0, 12].map((seconds) => atkAt(seconds, fallen('strong')))).toEqual([200, 200]);
  });

  test('its aura stops, and starts again when it is raised', () => {
    const steps = [...fallen('banner'), hero('m', 'scout', 330)];
    expect([0.9, 2, 3.5].map((seconds) => atkAt(seconds, steps, 'm'))).toEqual([200, 100, 200]);
  });

  test("a teammate's aura takes hold again", () => {
    const steps = [...fallen(), hero('m', 'banner', 330)];
    expect([0.9, 2, 3.5].map((seconds) => atkAt(seconds, steps))).toEqual([200, 100, 200]);
  });

  test('its passive skill pays only while it is up', () => {
    const [up, down, back] = [0, 5, 12].map((t) => commanderAt(play(t, fallen('savings')).world, 0).commander.income);
    expect([up - down, back - down]).toEqual([0.5, 0.5]);
  });

  test("its skill's buff ends, and the skill can be used again when it is back", () => {
    const use = (at) => start(at, 'Skill', { name: 'h' });
    const steps = [hero('h', 'shout', 300), use(1), smite(2, 300), use(5), use(13)];
    expect([1, 12.5, 13].map((seconds) => atkAt(seconds, steps))).toEqual([200, 100, 200]);
    expect(play(13, steps).rows('refused', 't reason')).toEqual([[5, 'blocked']]);
  });

  const blows = (...steps) => play(14, [enemy('e', 'dummy', 350), ...steps]).times('damage', { target: 'e' });

  test('its own actions wait, and one that was under way is lost', () => {
    expect(blows(...fallen('pulse'))).toEqual([0, 11.05]);
    expect(blows(...fallen('late'), jabUnit(0.5, 300))).toEqual([]);
  });

  test('a death action fires at each fall, after its delay too', () => {
    const twice = [hero('m', 'scout', 270), smite(5, 300)];
    expect([blows(...fallen('burst'), ...twice), blows(...fallen('fuse'), ...twice)].flat()).toEqual([1, 5, 2, 6]);
  });

  test('so does one that a status lends, as on a unit, and the status is gone afterwards', () => {
    const wired = (body) => [body, effect(0, 'h', 'wired'), smite(1, 300)];
    expect([hero('h', 'scout', 300), unit('h', 'statue', 300)].flatMap((body) => blows(...wired(body)))).toEqual([
      2, 2,
    ]);
    const hasty = heroPlayerOf({ ...FUSED, hero_data: { scout: { ...SCOUT, revive_time: 0.5 } } });
    const ends = (player) => player(3, wired(hero('h', 'scout', 300))).times('stop', { action: 'Effect.wired' });
    expect([ends(play), ends(hasty)]).toEqual([[2], [1.5]]);
  });

  test('its arrow in flight still lands', () => {
    // It looses at 2.
    expect(blows(hero('h', 'archer', 300), smite(2.1, 300))).toEqual([2.5]);
  });

  test('a shot that was aimed at it does not follow it to the keep', () => {
    const hits = (...steps) => play(4, [...steps, enemy('e', 'lobber', 0)]).times('damage', { source: 'e' });
    expect([hits(hero('h', 'quick', 300)), hits(...fallen('quick'))]).toEqual([[3], []]);
  });

  test("its dash's cooldown runs on", () => {
    const run = play(5, [hero('h', 'quick', 100), dash(0), smite(1, 300), dash(4.95), order(5, 'Hero.Dash')]);
    expect(run.rows('refused', 't reason')).toEqual([[4.95, 'on_cooldown']]);
  });
});
