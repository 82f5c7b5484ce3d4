import { editedPack } from './edited-pack.ts';

export const KEEP_HP = 5;
/** The tags of an enemy that gets past the heroes at the keep. */
export const UNSTOPPABLE = ['State.Unblockable', 'State.Invulnerable'];

/**
 * The default pack, but two of its levels end by themselves within seconds, because racing slimes leak:
 * level 2, which has no challenge, is won with 4 of the keep's 5 HP, and level 3 is lost.
 */
export function briefPack() {
  const rush = (count: number) => ({
    prep_time: 0.5,
    waves: [{ enemy_types: { racer: count }, spawn_interval: 0.1, next_wave_interval: 1 }],
  });
  return editedPack((edit) => {
    edit('rules', (rules) => (rules.home_hp = KEEP_HP));
    edit('enemy_data', (enemies) => (enemies.racer = { ...enemies.slime, speed: 2000, tags: UNSTOPPABLE }));
    edit('level_config', ([, second, third]) => {
      Object.assign(second, rush(1));
      Object.assign(third, rush(KEEP_HP + 1));
      delete second.challenge;
    });
  });
}
