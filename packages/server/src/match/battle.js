import { createWorld } from '../sim/create-world.ts';
import { spawnCommander } from '../sim/factory.ts';
const WAVES = { campaign: 'timed', endless: 'endless', practice: 'manual' };
export function openBattle(pack, { level, seed, difficulty, mode, seats }, maxEntities) {
    const world = createWorld(pack, {
        level,
        seed,
        difficulty,
        waves: WAVES[mode],
        free: mode === 'practice',
        maxEntities,
    });
    for (const seat of seats)
        spawnCommander(world, seat.index);
    return world;
}
