import { NOBODY } from '../components.ts';
import { markChanged, wakeEnemiesNear } from '../waking.ts';
// Both ends of a block change only here, so a blocker's list always matches the enemies that name it.
export function hasFreeSlot({ blocker }) {
    return blocker.enemies.length < blocker.capacity;
}
export function hold(world, enemy, blocker) {
    enemy.blockedBy = blocker.id;
    blocker.blocker.enemies.push(enemy.id);
    world.agenda.wake(blocker);
    markChanged(world, enemy);
    world.events.emit('block', { blocker, enemy });
}
/** `blocker` is needed only when it has itself left play. */
export function release(world, enemy, blocker = world.store.pawn(enemy.blockedBy)) {
    if (blocker?.kind !== 'defender')
        return;
    enemy.blockedBy = NOBODY;
    blocker.blocker.enemies = blocker.blocker.enemies.filter((id) => id !== enemy.id);
    markChanged(world, enemy);
    world.agenda.wake(blocker);
    if (blocker.removal === null)
        wakeEnemiesNear(world, blocker);
    world.events.emit('release', { blocker, enemy });
}
