import { describe, expect, test } from 'vitest';
import { arena, effect, enemy, start, unit } from '../../testing/arena.ts';
import { foes, on, playerOf, pure } from '../../testing/language.ts';

describe('extends', () => {
  const play = playerOf({
    actions: { zap: on('spawn', [pure(10, foes()), pure(20, foes())], { delay: 1 }) },
    action_data: { big_zap: { extends: 'zap', do: [pure(50, foes())] } },
    status_data: { inferno: { extends: 'burning', damage: 25 } },
    projectile_data: { slow_arrow: { extends: 'arrow', total_flight_time: 1 } },
    skill_data: { quick_shield: { extends: 'shield', cooldown: 2 } },
    power_data: { hard_shock: { extends: 'shockwave', damage: 40, keys: [], gamepad: [] } },
    player_data: {
      champion: { extends: 'veteran', hp: 900 },
      veteran: { extends: 'guard', atk: 150, skill: 'quick_shield' },
      unskilled: { extends: 'guard', skill: null },
      lobber: { extends: 'bow', projectile: 'slow_arrow' },
      big_zap: { extends: 'zap', actions: ['big_zap'] },
    },
    enemy_data: { giant: { extends: 'blob', hp: 5000 } },
  });
  const stats = (step) => ['HealthMax', 'AttackDamage', 'Defense'].map((name) => play(0, [step]).value('x', name));
  const dummy = enemy('e', 'dummy', 200);

  test('starts from another entry, whose keys its own replace, and leaves that one alone', () => {
    expect(stats(unit('x', 'veteran', 0))).toEqual([500, 150, 40]);
    expect(stats(unit('x', 'guard', 0))).toEqual([500, 100, 40]);
    expect(stats(enemy('x', 'giant'))).toEqual([5000, 70, 20]);
  });

  test('goes through several entries, in any order in the file', () => {
    expect(stats(unit('x', 'champion', 0))).toEqual([900, 150, 40]);
  });

  test('replaces a list whole, in a class and in an action', () => {
    expect(play(2, [dummy, unit('u', 'big_zap', 0)]).rows('damage', 't amount')).toEqual([[1, 50]]);
  });

  test('null takes an inherited key away', () => {
    expect(play.pack.classes.unskilled.skill).toBeNull();
  });

  test('works for a projectile and a skill', () => {
    expect(play(3, [dummy, unit('u', 'lobber', 0)]).times('damage')).toEqual([3]);
    expect(play(1, [unit('u', 'veteran', 0), start(1, 'Skill', { name: 'u' })]).value('u', 'Defense')).toBe(80);
  });

  test('can start from a built-in status or power', () => {
    expect(play(0.5, [dummy, effect(0, 'e', 'inferno')]).rows('damage', 't amount')).toEqual([[0.5, 25]]);
    const run = play(0, [dummy, start(0, 'HardShock', { x: 340, y: 200 })]);
    expect([run.rows('damage', 'amount'), run.pawn('e').tags]).toEqual([[[40]], ['State.Stunned']]);
  });

  test('looks only in the same file', () => {
    expect(() => arena({ player_data: { odd: { extends: 'blob' } } })).toThrow(/odd\.hp/);
  });
});

describe('enabled: false', () => {
  const off = { enabled: false };

  test('takes a built-in out of the pack, and leaves the rest', () => {
    const pack = arena({ power_data: { bolt: off }, projectile_data: { bolt: off }, status_data: { thorns: off } });
    expect([pack.powers, pack.projectiles, pack.statuses].map((table) => Object.keys(table).toSorted())).toEqual([
      ['barrage', 'rally', 'shockwave'],
      ['arrow'],
      ['burning', 'rally', 'slow', 'stun'],
    ]);
  });

  test('takes a combo out with one of its powers', () => {
    expect(arena({ power_data: { barrage: off } }).teamCombos).toEqual({});
  });

  test('leaves one that the rest of the pack still uses', () => {
    const player_data = { spiky: { extends: 'guard', effects: ['thorns'] } };
    expect(arena({ player_data, status_data: { thorns: off } }).statuses).toHaveProperty('thorns');
  });
});
