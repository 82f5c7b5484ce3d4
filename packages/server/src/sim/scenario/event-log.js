import { toSeconds } from '@holdline/shared/rules/time';
import { hashWorld } from '../create-world.ts';
/** Reports the world's events as lines, calling entities by the names given, else by their ids. */
export function logEvents(world, names, onLine) {
    const { events } = world;
    const called = ({ id }) => names.get(id) ?? id;
    const log = (event, fields) => onLine({ t: toSeconds(world.data.tick), event, ...fields });
    events.on('spawn', ({ pawn }) => log('spawn', { target: called(pawn), class: pawn.blueprint, hp: pawn.attributes.Health }));
    events.on('removed', ({ pawn, removal }) => log(removal, { target: called(pawn) }));
    events.on('refused', ({ owner, action, reason }) => log('refused', { source: called(owner), action, reason }));
    events.on('teamCombo', ({ combo }) => log('combo', { combo }));
    for (const event of ['block', 'release']) {
        events.on(event, ({ blocker, enemy }) => log(event, { source: called(blocker), target: called(enemy) }));
    }
    for (const event of ['start', 'stop']) {
        events.on(event, ({ owner, action }) => log(event, { source: called(owner), action }));
    }
    for (const event of ['damage', 'heal']) {
        events.on(event, ({ source, target, amount }) => log(event, { source: called(source), target: called(target), amount, hp: target.attributes.Health }));
    }
}
/** The last line, stamped with the last tick that ran. */
export function endLine(world) {
    const { tick, outcome, kills, leaks } = world.data;
    const homeHp = world.keep.attributes.Health;
    return {
        t: toSeconds(Math.max(tick - 1, 0)),
        event: 'end',
        outcome: outcome ?? 'timeout',
        kills,
        leaks,
        homeHp,
        hash: hashWorld(world),
    };
}
