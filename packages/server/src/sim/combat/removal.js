import { applyAttributeChange } from '../attributes/change.ts';
import { Attribute } from '../attributes/sets.ts';
import { NOBODY } from '../components.ts';
import { refreshIncomes } from '../party.ts';
import { wakeAttackersOf } from '../waking.ts';
import { Work } from '../work-budget.ts';
import { release } from './blocking.ts';
/** Takes a pawn out of play, once, and frees every slot that it held or filled. */
export function removePawn(world, pawn, removal) {
    if (pawn.removal !== null)
        return;
    world.store.markRemoved(pawn, removal);
    world.agenda.wake(pawn);
    wakeAttackersOf(world, pawn);
    world.budget.spend(Work.item * world.data.lobs.length);
    for (const lob of world.data.lobs)
        if (lob.target === pawn.id)
            lob.target = NOBODY;
    world.events.emit('removed', { pawn, removal });
    if (pawn.kind === 'defender') {
        for (const id of [...pawn.blocker.enemies]) {
            const enemy = world.store.pawn(id);
            if (enemy?.kind === 'enemy')
                release(world, enemy, pawn);
        }
        refreshIncomes(world);
        return;
    }
    release(world, pawn);
    if (removal === 'death')
        world.data.kills++;
    if (removal === 'leak') {
        world.data.leaks++;
        applyAttributeChange(world, world.keep, Attribute.Health, -1, pawn, 'AddBase');
    }
}
