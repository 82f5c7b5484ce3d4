import { UNSTOPPABLE } from './brief-pack.ts';
import { editedPack, type PackOptions } from './edited-pack.ts';

export const CREDITS = 200;
/** The cost of any unit or upgrade. */
export const COST = 20;
export const KEEP_HP = 3;
export const LEVEL = { skirmish: 1, sparring: 2, rout: 3 };

/**
 * The default pack with round prices and no income. Each level's only wave comes when it is called:
 * a skirmish of three frail slimes, a sparring partner that never falls, and a rout that takes the keep at once.
 */
export function fastPack(options?: PackOptions) {
  return editedPack((edit) => {
    const figures = { income: 0, starting_credits: CREDITS, home_hp: KEEP_HP, max_level: 4, refund: 0.5 };
    const curves = { cost_by_level: [1], cost_by_rarity: [1, 2], rage_per_damage_dealt: 10 };
    edit('rules', (rules) => Object.assign(rules, figures, curves));
    edit('player_data', (classes) => {
      for (const unitClass of Object.values(classes)) Object.assign(unitClass, { cost: COST, atk_interval: 0.3 });
      classes.warrior.block = 3;
    });
    edit('skill_data', (skills) => Object.assign(skills.battle_fury, { cooldown: 2, duration: 1 }));
    edit('enemy_data', (enemies) => {
      Object.assign(enemies.slime, { hp: 20, speed: 500 });
      enemies.partner = { ...enemies.slime, hp: 1e7, atk: 0.01 };
      enemies.racer = { ...enemies.slime, speed: 5000, tags: UNSTOPPABLE };
    });
    edit('level_config', (levels) => {
      const [first] = levels.splice(0);
      delete first.starting_credits;
      for (const enemy_types of [{ slime: 3 }, { partner: 1 }, { racer: KEEP_HP }]) {
        const waves = [{ enemy_types, spawn_interval: 0.05, next_wave_interval: 1 }];
        levels.push({ ...first, prep_time: 900, waves, tutorial: 'partner' in enemy_types });
      }
    });
  }, options);
}
