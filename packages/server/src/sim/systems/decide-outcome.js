import { hasMoreWaves } from '../waves.ts';
function isFieldClear(world) {
    return world.data.spawnQueues.length === 0 && world.store.enemies.every((enemy) => enemy.removal !== null);
}
export function decideOutcome(world) {
    const { data } = world;
    if (data.settings.waves === 'manual' || data.outcome !== null)
        return;
    if (world.keep.attributes.Health <= 0)
        data.outcome = 'lost';
    else if (!hasMoreWaves(world) && isFieldClear(world))
        data.outcome = 'won';
}
