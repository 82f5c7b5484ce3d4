import type { Pack } from '@holdline/shared/content/pack';
import type { Mode } from '@holdline/shared/protocol/constants';
import { createWorld } from '../sim/create-world.ts';
import { spawnCommander } from '../sim/factory.ts';
import type { World, WorldSettings } from '../sim/world.ts';
import type { Lobby } from './snapshot.ts';

const WAVES: Record<Mode, WorldSettings['waves']> = { campaign: 'timed', endless: 'endless', practice: 'manual' };

export function openBattle(pack: Pack, { level, seed, difficulty, mode, seats }: Lobby, maxEntities: number): World {
  const world = createWorld(pack, {
    level,
    seed,
    difficulty,
    waves: WAVES[mode],
    free: mode === 'practice',
    maxEntities,
  });
  for (const seat of seats) spawnCommander(world, seat.index);
  return world;
}
