import { dataFile, smallPack } from './small-pack.ts';

/**
 * The files of a pack that `check` accepts with no warning, and that uses up the work budget in its first two seconds
 * with no input. Hundreds of enemies arrive at once, and each hurts and heals all the others in every tick.
 */
export function runawayPack() {
  const { files, blob, level } = smallPack();
  Object.assign(blob, { hp: 1e9, speed: 1, actions: ['churn'] });
  level.prep_time = 0;
  level.waves = Array(64).fill({ enemy_types: { blob: 15 }, spawn_interval: 0, next_wave_interval: 0 });
  return {
    ...files,
    [dataFile('action_data')]: { churn: { trigger: 'ready', targets: 'allies', damage: 1, heal: 1 } },
  };
}
