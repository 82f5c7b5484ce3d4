import { describe, expect, it } from 'vitest';
import { show } from '../testing/show.ts';
import { BLOB, GUARD } from '../testing/skirmish-pack.ts';

const ARCHER = { do: 'unit', name: 'archer', class: 'archer', x: 150, y: 40 };
const numbers = (field) => field.seen().effects.flatMap(({ kind, text }) => (kind === 'number' ? [text] : []));

describe('motion', () => {
  it('follows the route between patches', () => {
    const field = show([BLOB]);
    const start = field.actor('blob').x;
    field.playTo(30.5);
    expect(field.actor('blob')).toMatchObject({
      x: expect.closeTo(start + 91.5),
      animation: 'walk',
      facingRight: true,
    });
  });

  it('blends out the overshoot when news of a block comes late', () => {
    const [late, prompt] = [show([GUARD, BLOB], { lagTicks: 4 }), show([GUARD, BLOB], { joinTick: 70 })];
    const xs = [];
    late.playTo(70, () => xs.push(late.actor('blob').x));
    const stop = prompt.actor('blob').x;
    expect(Math.max(...xs)).toBeGreaterThan(stop + 10);
    // It walks 0.75 px a frame.
    expect(Math.max(...xs.slice(1).map((x, index) => Math.abs(x - xs[index])))).toBeLessThan(1.2);
    expect(xs.at(-1)).toBeCloseTo(stop, 0);
  });

  it('draws enemies on one point apart, and near it', () => {
    const { actors } = show(Array.from({ length: 6 }, () => ({ ...BLOB, name: undefined }))).seen();
    for (const actor of actors) {
      expect(Math.hypot(actor.x, actor.y - 100)).toBeLessThan(20);
      const gaps = actors.filter((other) => other !== actor).map(({ x, y }) => Math.hypot(x - actor.x, y - actor.y));
      expect(Math.min(...gaps)).toBeGreaterThan(6);
    }
  });
});

describe('swings', () => {
  it.each([
    [44, 0],
    [52, 1],
    [60, 2],
    [68, 3],
  ])('joining at tick %i shows frame %i', (joinTick, frame) => {
    const field = show([GUARD, BLOB], { joinTick });
    expect(field.actor('guard')).toMatchObject({ animation: 'attack', frame, facingRight: false });
    expect(field.sounds).toEqual([]);
  });

  it('start once each, sound on the event frame, and show the damage', () => {
    const field = show([GUARD, BLOB]);
    field.playTo(55);
    expect(field.sounds).not.toContain('hit');
    field.playTo(60);
    expect(field.sounds.filter((name) => name === 'hit')).toHaveLength(1);
    // 90 attack against 20 defence at level 20, which is × 1.95.
    expect(numbers(field)).toContain('51');
    field.playTo(125);
    expect(field.actor('guard').starts).toEqual({ 'Action.Attack': 3 });
  });

  it('show their blow even when the news comes after they have ended', () => {
    const field = show([ARCHER, BLOB], { lagTicks: 6 });
    field.playTo(48);
    expect(field.actor('archer')).toMatchObject({ animation: 'attack', frame: 0, starts: { 'Action.Attack': 1 } });
  });

  it('are not interrupted by a hurt animation', () => {
    const field = show([GUARD, BLOB, { do: 'effect', name: 'guard', effect: 'burning', at: 1.5 }], { joinTick: 42 });
    field.playTo(71, () => expect(field.actor('guard').animation).toBe('attack'));
    expect(field.scene.effects.total).toBeGreaterThan(2);
  });

  it('that land together show as one number', () => {
    const field = show([GUARD, { ...GUARD, name: 'second', at: 0.1 }, { ...BLOB, level: 1 }]);
    field.playTo(62);
    expect(numbers(field)).toContain('140');
    expect(numbers(field)).not.toContain('70');
  });

  it('are cut off by a stun, which shows while it lasts', () => {
    const field = show([GUARD, BLOB, { do: 'effect', name: 'guard', effect: 'stun', at: 2.5 }]);
    field.playTo(53);
    expect(field.actor('guard').statuses).toEqual(['stun']);
    expect(field.actor('guard').animation).not.toBe('attack');
    field.playTo(95);
    expect(field.actor('guard').statuses).toEqual([]);
  });
});

describe('projectiles', () => {
  it('a lobbed one leaves the muzzle though its news is late, arcs, and lands on time', () => {
    const field = show([ARCHER, BLOB], { lagTicks: 2 });
    field.playTo(44);
    const [flight] = field.scene.flights.values();
    expect(flight).toMatchObject({ x: flight.from.x, height: 0, launchTick: 40 });
    field.playTo(52);
    expect(flight.height).toBeCloseTo(50);
    field.playTo(59.75);
    expect(Math.abs(flight.x - field.actor('blob').x)).toBeLessThan(2);
    field.playTo(60);
    expect(field.seen().projectiles).toBe(0);
    field.playTo(70);
    expect(field.sounds).toEqual(['shot', 'hit']);
  });

  it("a teammate's Bolt plays their unit's attack, then flies straight", () => {
    const bolt = { do: 'startAction', action: 'Action.Bolt', name: 'archer', x: 1000, y: 40, at: 0.5 };
    const field = show([{ ...ARCHER, seat: 1 }, bolt]);
    field.playTo(11);
    expect(field.actor('archer')).toMatchObject({ animation: 'attack', starts: { 'Action.Bolt': 1 } });
    // It leaves 0.2 s in, at 45 px a tick.
    field.playTo(22);
    const [flight] = field.scene.flights.values();
    expect(flight.x - flight.from.x).toBeCloseTo(8 * 45, 0);
  });
});

describe('cues', () => {
  it('the dead play their death, then go', () => {
    const field = show([GUARD, { ...BLOB, hp: 5 }]);
    field.playTo(59);
    expect(field.actor('blob')).toMatchObject({ exit: 'death', animation: 'death' });
    expect(numbers(field)).toContain('5');
    field.playTo(80);
    expect(field.actor('blob')).toBeUndefined();
    expect(field.sounds.filter((name) => name === 'enemy_death')).toHaveLength(1);
  });

  it('a leak is shown once, at normal speed and at eight times that', () => {
    for (const ticksPerFrame of [1 / 3, 8 / 3]) {
      const field = show([BLOB]);
      field.playTo(200, undefined, ticksPerFrame);
      expect(field.sounds).toEqual(['leak']);
      expect(field.seen()).toMatchObject({ actors: [], effects: [] });
    }
  });

  it("a teammate's charge shows until its release, and a team combo is celebrated", () => {
    const aim = { x: 90, y: 100 };
    const field = show([
      { ...GUARD, seat: 1 },
      { do: 'startAction', action: 'Action.Shockwave', at: 0.5, ...aim },
      { do: 'startAction', action: 'Action.Barrage', seat: 1, at: 1 },
      { do: 'stopAction', action: 'Action.Barrage', seat: 1, at: 2, ...aim },
    ]);
    field.playTo(24);
    expect(field.seen().charging).toEqual([1]);
    expect(field.seen().effects).toContainEqual({ kind: 'number', text: '×2', ...aim });
    field.playTo(44);
    expect(field.seen()).toMatchObject({
      charging: [],
      powerStarts: { '0 Action.Shockwave': 1, '1 Action.Barrage': 1 },
    });
  });
});

describe('a jump in time', () => {
  it('acts out nothing that was missed', () => {
    const field = show([GUARD, { ...BLOB, hp: 5 }]);
    field.feed.jumpTo(60);
    field.frame();
    field.playTo(64);
    expect(field.feed.state.cues.size).toBe(1);
    expect(field.seen()).toMatchObject({ effectsTotal: 0, actors: [{ class: 'guard' }] });
    expect(field.sounds).toEqual([]);
  });

  it('backwards brings back the dead, and lets them die again', () => {
    const field = show([GUARD, { ...BLOB, hp: 5 }]);
    field.playTo(60);
    field.feed.jumpTo(20);
    field.frame();
    expect(field.seen().effects).toEqual([]);
    expect(field.actor('blob')).toMatchObject({ exit: null, animation: 'walk' });
    field.playTo(60);
    expect(field.actor('blob').exit).toBe('death');
  });
});
