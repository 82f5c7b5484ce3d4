import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UNSTOPPABLE } from './brief-pack.ts';
import { editedPack } from './edited-pack.ts';

export const KEEP_HP = 8;
export const STAGES = ['First', 'Second', 'Third', 'Fourth', 'Fifth'];

const MAP = 'assets/maps/clover_fork.tmj';

const named = (name: string, more = {}) => ({ name, description: `What ${name} does`, who: 'own_units', ...more });
const BOONS = {
  ...Object.fromEntries(
    ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir', 'Oak', 'Yew'].map((name) => [name, named(name, { starting_credits: 5 })]),
  ),
  Fog: named('Fog', { twist: true, enemy_hp: 1.1 }),
};

/**
 * Five levels, which every run plays in order. Each is won by itself within seconds, and costs the keep 1 HP. A boon's
 * id is its name, and Fog is the only twist.
 */
export function expeditionPack() {
  const pack = editedPack((edit) => {
    edit('rules', (rules) => (rules.home_hp = KEEP_HP));
    edit('enemy_data', (enemies) => {
      enemies.racer = { ...enemies.slime, name: 'Racer', advice: 'Outrun it.', speed: 5000, tags: UNSTOPPABLE };
    });
    edit('level_config', (levels) => {
      levels.length = 0;
      const waves = [{ enemy_types: { racer: 1 }, spawn_interval: 0.1, next_wave_interval: 1 }];
      levels.push(...STAGES.map((name) => ({ name, map_path: MAP, prep_time: 0.2, waves })));
    });
  });
  writeFileSync(join(pack.dir, 'assets/data/boon_data.json'), JSON.stringify(BOONS));
  // Each page paints the map at every stage, so it has no scenery.
  const map = JSON.parse(readFileSync(join(pack.dir, MAP), 'utf8'));
  map.layers = map.layers.filter(({ name }) => name === 'Spots' || name === 'Routes');
  writeFileSync(join(pack.dir, MAP), JSON.stringify(map));
  return pack;
}
