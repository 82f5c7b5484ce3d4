import { describe, expect, it } from 'vitest';
import { dataFile } from '../../../../server/src/content/testing/small-pack.ts';
import { show } from '../testing/show.ts';
import { BLOB, GUARD } from '../testing/skirmish-pack.ts';

const ARCHER = { do: 'unit', name: 'archer', class: 'archer', x: 150, y: 40 };
/** With 20 defence, so the guard's blow takes 70 of its 200 HP. */
const WEAK_BLOB = { ...BLOB, level: 1 };
/** The guard's first blow lands at tick 56. */
const AFTER_BLOW = 58;
/** A blob is blocked 40 px short of the guard. */
const BLOCK_X = 110;

/** A battle on the skirmish pack, with these keys added to the guard and the blob, and these entries to its files. */
function battle(steps, { guard = {}, blob = {}, ...entries }, options = {}) {
  const edit = (parts) => {
    Object.assign(parts.guard, guard);
    Object.assign(parts.blob, blob);
    for (const [file, table] of Object.entries(entries)) Object.assign((parts.files[dataFile(file)] ??= {}), table);
  };
  return show(steps, { edit, ...options });
}

/** The guard does this with each blow. */
const onHit = (action, guard = {}) => ({
  guard: { actions: ['deed'], ...guard },
  action_data: { deed: { name: 'Deed', trigger: 'hit', ...action } },
});
const effects = (field, kind) => field.scene.effects.active.filter((effect) => effect.kind === kind);
const texts = (field, kind = 'number') => effects(field, kind).map(({ text }) => text);

describe('what lasts', () => {
  const pack = {
    blob: { tags: ['State.Flying', 'State.Hidden'], effects: ['ward'], lifetime: 4 },
    status_data: {
      ward: { shield: 50 },
      venom: { max_stacks: 5, duration: 9 },
      safe: { grants: ['State.Invulnerable'] },
    },
  };
  const steps = [
    WEAK_BLOB,
    ...['venom', 'venom', 'safe'].map((effect) => ({ do: 'effect', name: 'blob', effect, at: 1 })),
  ];

  it('is the same for a late joiner, and after a seek, as for one who was there', () => {
    const [there, late, seeker] = [0, 40, 70].map((joinTick) => battle(steps, pack, { joinTick }));
    there.playTo(40);
    seeker.feed.jumpTo(40);
    seeker.frame();
    const { x, y, lift } = there.actor('blob');
    expect(lift).toBeGreaterThan(30);
    for (const field of [there, late, seeker]) {
      const blob = field.actor('blob');
      expect(blob).toMatchObject({ x, y, lift, stealth: 'hidden', shield: 50 / 200, isInvulnerable: true });
      expect(blob.stacks[blob.statuses.indexOf('venom')]).toBe(2);
      expect(field.scene.actors.get(blob.id).expiresTick).toBe(80);
    }
  });

  it('is gone after a seek to before it began', () => {
    const field = battle(steps, pack, { joinTick: 40 });
    field.feed.jumpTo(10);
    field.frame();
    expect(field.actor('blob')).toMatchObject({ statuses: ['ward'], isInvulnerable: false });
  });

  it('a lifetime ends without a death', () => {
    const field = battle(steps, pack);
    field.playTo(83);
    expect(field.actor('blob')).toMatchObject({ exit: 'vanish', animation: 'walk' });
    expect(field.sounds).toEqual(['vanish']);
  });

  it('both sides of a block are exposed by it', () => {
    const hidden = { tags: ['State.Hidden'] };
    const field = battle([GUARD, BLOB], { guard: hidden, blob: hidden });
    const stealth = () => field.seen().actors.map((actor) => actor.stealth);
    expect(stealth()).toEqual(['hidden', 'hidden']);
    field.playTo(40);
    expect(stealth()).toEqual(['exposed', 'exposed']);
  });

  it('an arrow climbs to a flyer', () => {
    const field = battle([ARCHER, BLOB], { blob: { tags: ['State.Flying'] } });
    field.playTo(59.75);
    const [flight] = field.scene.flights.values();
    expect(Math.abs(flight.height - field.actor('blob').lift)).toBeLessThan(3);
  });
});

describe('numbers', () => {
  it.each([
    ['physical', '70', '5'],
    ['magic', '✦90', '✦5'],
    ['pure', '◆90', '◆5'],
  ])('%s damage shows as %s, and as %s when it kills', (type, blow, kill) => {
    const shown = [200, 5].flatMap((hp) => {
      const field = battle([GUARD, { ...WEAK_BLOB, hp }], { guard: { damage_type: type } });
      field.playTo(AFTER_BLOW);
      return effects(field, 'number').flatMap(({ actor, text }) => (actor.isEnemy ? [text] : []));
    });
    expect(shown).toEqual([blow, kill]);
  });

  it.each([
    ['magic', '✧45'],
    ['pure', '◆90'],
  ])('%s damage to an enemy that resists magic shows as %s', (type, text) => {
    const field = battle([GUARD, WEAK_BLOB], { guard: { damage_type: type }, blob: { res: 0.5 } });
    field.playTo(AFTER_BLOW);
    expect(texts(field)).toContain(text);
  });

  it.each([
    [150, 'pure', 3],
    [30, 'pure', 1],
    [150, 'physical', 1],
  ])('a blast of %d %s damage in a crowd of five shows %d numbers, each on its own line', (damage, type, count) => {
    const blast = { name: 'Blast', trigger: 'ready', cooldown: 60, delay: 0.5 };
    const field = battle([...Array(5).fill({ do: 'enemy', class: 'blob', level: 20 }), GUARD], {
      guard: { actions: ['blast'] },
      action_data: { blast: { ...blast, do: [{ damage, type, to: { who: 'foes', radius: 500 } }] } },
    });
    field.playTo(16);
    const rows = effects(field, 'number').map(({ row }) => row);
    expect([rows.length, new Set(rows).size]).toEqual([count, count]);
  });

  it('what a shield takes is shown apart from the HP lost, and its breaking is heard', () => {
    const field = battle([GUARD, WEAK_BLOB], { blob: { effects: ['ward'] }, status_data: { ward: { shield: 50 } } });
    field.playTo(AFTER_BLOW);
    expect(effects(field, 'number').filter(({ actor }) => actor.isEnemy)).toMatchObject([
      { text: '20', row: 1 },
      { text: '⛊50', row: 0 },
    ]);
    expect(field.sounds).toContain('shield_break');
  });

  it("a bounty's shares are shown as one sum", () => {
    const field = battle([GUARD, { ...ARCHER, seat: 1, y: 900 }, { ...BLOB, hp: 5 }], { blob: { bounty: 25 } });
    field.playTo(AFTER_BLOW);
    expect(texts(field, 'coins')).toEqual(['+25']);
    expect(field.sounds.filter((name) => name === 'earn')).toHaveLength(1);
  });
});

describe('steps', () => {
  const others = [-50, -100].map((gap, index) => ({ ...BLOB, name: `other${index}`, distance: 110 + gap, at: 2.7 }));
  const near = { who: 'foes', around: 'other', except: 'other', radius: 70 };

  it('a chain is lightning from each target to the next, with no circle', () => {
    const field = battle([GUARD, BLOB, ...others], onHit({ do: [{ damage: 9, to: { ...near, count: 2, chain: 1 } }] }));
    field.playTo(AFTER_BLOW);
    const { blob, other0, other1 } = field.ids;
    expect(effects(field, 'lightning').map(({ source, actor }) => [source.id, actor.id])).toEqual([
      [blob, other0],
      [other0, other1],
    ]);
    expect(effects(field, 'wave')).toEqual([]);
  });

  it('a count is a beam to each target', () => {
    const field = battle([GUARD, BLOB, ...others], onHit({ do: [{ damage: 9, to: { who: 'foes', count: 2 } }] }));
    field.playTo(AFTER_BLOW);
    const { guard, blob, other0 } = field.ids;
    expect(effects(field, 'beam').map(({ source, actor }) => [source.id, actor.id])).toEqual([
      [guard, blob],
      [guard, other0],
    ]);
  });

  it("an area around the victim has its true radius, and a frequent one doesn't shake the screen", () => {
    const field = battle([GUARD, BLOB, ...others], onHit({ do: [{ damage: 9, to: near }] }));
    field.playTo(AFTER_BLOW);
    expect(effects(field, 'area')).toMatchObject([{ x: BLOCK_X, y: 100, radius: 70 }]);
    expect(field.scene.effects.shakePixels).toBe(0);
  });

  it('a push slides its victim back', () => {
    const field = battle([GUARD, BLOB], onHit({ do: [{ push: 100 }] }));
    field.playTo(50);
    const xs = [field.actor('blob').x];
    field.playTo(70, () => xs.push(field.actor('blob').x));
    expect(Math.min(...xs)).toBeLessThan(xs[0] - 45);
    expect(Math.max(...xs.slice(1).map((x, index) => Math.abs(x - xs[index])))).toBeLessThan(7);
    expect(field.sounds).toContain('push');
  });

  it("a splitter's children leap from it, and end up apart for every viewer", () => {
    const pack = {
      enemy_data: { mother: { extends: 'blob', actions: ['split'] } },
      action_data: { split: { trigger: 'death', do: [{ summon: 'blob', count: 3 }] } },
    };
    const steps = [GUARD, { ...BLOB, class: 'mother', hp: 5 }];
    const children = (field) => field.seen().actors.flatMap((one) => (one.class === 'blob' ? [[one.x, one.y]] : []));
    const field = battle(steps, pack);
    while (children(field).length === 0 && field.feed.tick() < AFTER_BLOW) field.playTo(field.feed.tick() + 0.25);
    expect(children(field)).toEqual(Array(3).fill([expect.closeTo(BLOCK_X), expect.closeTo(100)]));
    field.playTo(100);
    const places = children(field);
    for (const [index, [x, y]] of places.entries())
      expect(Math.hypot(x - places.at(index - 1)[0], y - places.at(index - 1)[1])).toBeGreaterThan(24);
    const late = children(battle(steps, pack, { joinTick: 100 }));
    expect(late).toEqual(places.map(([x, y]) => [expect.closeTo(x, 0), y]));
  });

  it('a trap lies exactly on the road, and is not greeted as a placed unit', () => {
    const power_data = { call: { do: [{ summon: 'guard' }] } };
    const guard = { block: 0, atk: 0 };
    const field = battle([{ do: 'startAction', action: 'Action.Call', x: 60, y: 30, at: 0.5 }], { power_data, guard });
    field.playTo(20);
    expect(field.seen().actors).toMatchObject([{ class: 'guard', spot: -1, owner: 0, x: 60, y: 100 }]);
    expect(field.sounds).toEqual(['power', 'summon']);
  });
});

describe('actions on defenders', () => {
  it('one that would be invisible shows its name, but not at every blow', () => {
    const field = battle([{ ...GUARD, hp: 400 }, BLOB], onHit({ do: [{ heal: 5, to: 'self' }] }));
    field.playTo(AFTER_BLOW);
    expect(texts(field, 'label')).toEqual(['Deed']);
    field.playTo(AFTER_BLOW + 40);
    expect(field.actor('guard').starts['Action.Deed']).toBe(2);
    expect(texts(field, 'label')).toEqual([]);
  });

  it('one with an animation plays it', () => {
    const action_data = { cheer: { trigger: 'spawn', animation: 'attack', do: [{ rage: 1 }] } };
    const field = battle([{ ...GUARD, at: 0.5 }], { guard: { actions: ['cheer'] }, action_data });
    field.playTo(14);
    expect(field.actor('guard')).toMatchObject({ animation: 'attack', starts: { 'Action.Cheer': 1 } });
  });

  it("a skill's steps show their area", () => {
    const skill_data = { brace: { cooldown: 1, do: [{ damage: 9, to: { who: 'foes', radius: 90 } }] } };
    const use = { do: 'startAction', action: 'Action.Skill', name: 'guard', at: 2 };
    const field = battle([GUARD, BLOB, use], { skill_data });
    field.playTo(42);
    expect(effects(field, 'area')).toMatchObject([{ x: 150, y: 100, radius: 90 }]);
  });

  it('a promotion changes the figure with a flourish, which a late joiner is spared', () => {
    const pack = {
      guard: { promotions: ['hero'] },
      player_data: { hero: { extends: 'guard', name: 'Hero', promotions: [] } },
      rules: { max_level: 2 },
    };
    const steps = [
      { ...GUARD, level: 2, hp: 9 },
      { do: 'promote', name: 'guard', class: 'hero', at: 1 },
    ];
    const [there, late] = [0, 22].map((joinTick) => battle(steps, pack, { joinTick }));
    there.playTo(22);
    for (const field of [there, late]) expect(field.actor('guard').class).toBe('hero');
    expect([texts(there, 'label'), texts(there), there.sounds]).toEqual([['Hero'], [], ['promotion']]);
    expect(late.seen().effectsTotal).toBe(0);
  });
});
