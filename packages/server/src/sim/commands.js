import { lookup } from '@holdline/shared/content/pack';
import { refuse } from '@holdline/shared/protocol/answers';
import { ActionTag } from '@holdline/shared/rules/tags';
import { cancelAction, definitionOf, getAction, startAction, stopAction } from './actions/component.ts';
import { NOBODY } from './components.ts';
const UNIT_ACTIONS = [ActionTag.Skill, ActionTag.Upgrade, ActionTag.Retreat];
export function powerOf(pack, tag) {
    return Object.values(pack.powers).find((power) => power.tag === tag);
}
/** Whether it names a player's action and has what that needs, whatever the state of the battle. */
export function isValidStart(pack, level, command) {
    if (command.action === ActionTag.Place) {
        return lookup(pack.classes, command.class ?? '') !== undefined && level.spots.some(({ id }) => id === command.spot);
    }
    if (UNIT_ACTIONS.includes(command.action))
        return command.unit !== undefined;
    const power = powerOf(pack, command.action);
    if (!power || (power.aim === 'unit' && command.unit === undefined))
        return false;
    // A held power may be aimed as it is released.
    return power.aim === 'none' || power.held || (command.x !== undefined && command.y !== undefined);
}
export function isValidStop(pack, command) {
    return powerOf(pack, command.action)?.held ?? false;
}
function ownerOf(world, commander, command) {
    return UNIT_ACTIONS.includes(command.action) ? world.store.pawn(command.unit ?? NOBODY) : commander;
}
/** For a command that `isValidStart` has passed. */
export function commandStart(world, commander, command) {
    const owner = ownerOf(world, commander, command);
    if (owner?.seat !== commander.seat)
        return refuse('not_owner');
    const nextId = world.data.nextEntityId;
    const reason = startAction(world, owner, command.action, command, commander);
    if (reason)
        return refuse(reason);
    return command.action === ActionTag.Place ? { ok: true, unit: nextId } : { ok: true };
}
export function commandStop(world, commander, command) {
    const wasRunning = (command.cancel ? cancelAction : stopAction)(world, commander, command.action, command);
    return wasRunning ? { ok: true } : refuse('not_started');
}
/** Lets go of whatever a player was holding: where they last aimed it or, with `cancel`, to no effect. */
export function releaseHeldPowers(world, commander, cancel) {
    for (const { held, tag } of Object.values(world.pack.powers)) {
        if (held)
            commandStop(world, commander, { action: tag, cancel });
    }
}
/** What a command would cost its sender now. */
export function costOfCommand(world, commander, command) {
    const owner = ownerOf(world, commander, command);
    const action = owner && getAction(owner, command.action);
    return action && definitionOf(world, action).cost?.({ world, owner, action }, command);
}
