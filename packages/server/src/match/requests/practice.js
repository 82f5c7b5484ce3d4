import { levelOf, lookup } from '@holdline/shared/content/pack';
import { refuse } from '@holdline/shared/protocol/answers';
import { applyAttributeChange } from '../../sim/attributes/change.ts';
import { Attribute } from '../../sim/attributes/sets.ts';
import { removePawn } from '../../sim/combat/removal.ts';
import { hasRoomFor, spawnEnemy } from '../../sim/factory.ts';
import { OK, whileRunning } from './handler.ts';
/** Enemies spawned together walk this far apart, so that each can be seen. */
const SPAWN_GAP_PX = 12;
function inPractice(table, { seat }, act) {
    if (!seat)
        return refuse('spectator');
    if (table.lobby.mode !== 'practice')
        return refuse('not_practice');
    return whileRunning(table, seat, act);
}
export const practiceHandlers = {
    spawnEnemy(table, sender, { class: classId, count, start }) {
        const { starts } = levelOf(table.pack, table.lobby.level);
        if (!lookup(table.pack.enemies, classId) || (start !== undefined && !starts.includes(start)))
            return refuse('invalid');
        return inPractice(table, sender, (world) => {
            if (!hasRoomFor(world, count))
                return refuse('entity_limit');
            for (let index = 0; index < count; index++) {
                spawnEnemy(world, classId, { starts: start === undefined ? starts : [start], distance: index * SPAWN_GAP_PX });
            }
            return OK;
        });
    },
    clearField: (table, sender) => inPractice(table, sender, (world) => {
        for (const pawn of world.store.pawns)
            removePawn(world, pawn, 'retreat');
        Object.assign(world.data, { spawnQueues: [], lobs: [], bodies: [] });
        applyAttributeChange(world, world.keep, Attribute.Health, world.rules.homeHp, world.keep, 'OverrideBase');
        return OK;
    }),
};
