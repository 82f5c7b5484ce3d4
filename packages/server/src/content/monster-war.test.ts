import { describe, expect, it } from 'vitest';
import { needMonsterWar } from '../../../../testing/needs.ts';
import { checkPack } from './load-pack.ts';
import { summarise } from './summary.ts';

const dir = needMonsterWar();

describe.skipIf(!dir)('Monster War, unchanged', () => {
  it('gives the figures in its notice', () => {
    const { ok, errors, levels } = summarise(checkPack(dir));
    const spots = { meleeSpots: 9, rangedSpots: 9 };
    expect([ok, errors]).toEqual([true, []]);
    expect(levels).toEqual([
      {
        name: 'Level 1',
        waypoints: 28,
        starts: 3,
        ...spots,
        enemies: 31,
        routeLengths: [1518.9, 1587.6, 1634.6, 1930.1],
      },
      {
        ...{ name: 'Level 2', waypoints: 30, starts: 4, ...spots, enemies: 47 },
        routeLengths: [1518.9, 1536.1, 1587.6, 1634.6, 1930.1],
      },
    ]);
  });

  it('is warned only of what gets a placeholder', () => {
    const { warnings } = checkPack(dir);
    expect(warnings).toContainEqual(expect.stringMatching(/warrior.sprite_sheet: .*Units\/Warrior.png" is missing/));
    expect(warnings.filter((warning) => !warning.includes('placeholder'))).toEqual([]);
  });

  it('has its sprites, flights and skills read by the conventions', () => {
    const { classes, projectiles, skills, visuals } = checkPack(dir).loaded.pack;
    expect(classes.witch.sprite).toMatchObject({ image: null, faceRight: false, sizeX: 192, offsetY: -148 });
    expect(classes.witch.sprite.animations.heal).toMatchObject({ row: 1, frameMs: 25, events: { hit: 19 } });
    expect(classes.warrior.sprite.animations.attack.frameMs).toBe(100);
    expect(projectiles.arrow.flight).toEqual({ kind: 'lobbed', totalFlightTime: 0.5, arcHeight: 80 });
    expect(skills.shield.multipliers).toEqual({ def: 2, atkInterval: 2 });
    expect(skills.rest).toMatchObject({ passive: true, costRegen: 0.3, duration: 0 });
    expect(visuals.skill_active).toMatchObject({ x: 384, width: 24, sizeX: 48 });
  });
});
