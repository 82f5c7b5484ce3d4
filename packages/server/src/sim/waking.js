import { foeKind } from './combat/projectiles.ts';
import { NOBODY } from './components.ts';
import { Work } from './work-budget.ts';
// Whatever changes something that a system reads must wake those whom it concerns. An action that grants tags or ticks
// wakes its owner already, and so does a change to any of a pawn's attributes but Health.
/** A walker rests for at most this far, so a blocker need wake only those that are near. */
export const STRIDE_PX = 160;
/** For a change to one of a pawn's own fields: wakes it, and tells replication. */
export function markChanged(world, pawn) {
    world.agenda.wake(pawn);
    world.events.emit('pawnChanged', { pawn });
}
/** For a target that has left play, or may leave their reach sooner than they reckoned. */
export function wakeAttackersOf(world, target) {
    const foes = foeKind(target) === 'enemy' ? world.store.enemies : world.store.defenders;
    world.budget.spend(Work.item * foes.length);
    for (const foe of foes)
        if (foe.attacker.target === target.id)
            world.agenda.wake(foe);
}
/** For a blocker that is new or has a slot free again. */
export function wakeEnemiesNear(world, blocker) {
    for (const enemy of world.enemyGrid.within(blocker, world.rules.blockRadius + STRIDE_PX)) {
        if (enemy.blockedBy === NOBODY)
            world.agenda.wake(enemy);
    }
}
/** For an enemy that may come into reach sooner than they reckoned: a new one, the fastest yet, or one that has leapt. */
export function wakeIdleDefenders(world) {
    world.budget.spend(Work.item * world.store.defenders.length);
    for (const unit of world.store.defenders)
        if (unit.attacker.target === NOBODY)
            world.agenda.wake(unit);
}
