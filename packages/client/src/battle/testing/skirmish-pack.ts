import { loadPack } from '../../../../server/src/content/load-pack.ts';
import { writePack } from '../../../../server/src/content/testing/scratch-pack.ts';
import { dataFile, smallPack } from '../../../../server/src/content/testing/small-pack.ts';

/** On the melee spot, where it stops a blob at 1.85 s and starts its first swing at 2 s. */
export const GUARD = { do: 'unit', name: 'guard', class: 'guard', x: 150, y: 100 } as const;
/** Walks right from 0, 100 at 3 px a tick. */
export const BLOB = { do: 'enemy', name: 'blob', class: 'blob', level: 20 } as const;
export const MELEE_SPOT = 4;

/** The small pack, with an archer, a skill, and a guard whose swing is four frames of 8 ticks each. */
export function skirmishPack(edit?: (parts: ReturnType<typeof smallPack>) => void) {
  const parts = smallPack();
  const { files, guard } = parts;
  guard.animation.attack = { frames: [0, 1, 2, 3], duration: 400, events: { hit: 2 } };
  Object.assign(guard, { block: 3, skill: 'brace' });
  const bowshot = { ...guard.animation, attack: { frames: [0, 1], events: { emit: 0 } } };
  const archer = { ...guard, type: 'ranged', block: 0, range: 200, projectile: 'arrow', animation: bowshot };
  files[dataFile('player_data')].archer = archer;
  files[dataFile('skill_data')] = { brace: { def: 2, duration: 3, cooldown: 2 } };
  files[dataFile('projectile_data')] = { arrow: { total_flight_time: 1, arc_height: 50 } };
  edit?.(parts);
  return loadPack(writePack(files));
}
