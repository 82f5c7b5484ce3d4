import { refuse } from '@holdline/shared/protocol/answers';
import { requestSchemas } from '@holdline/shared/protocol/requests';
import { canAfford } from '@holdline/shared/rules/cost';
import { ActionTag } from '@holdline/shared/rules/tags';
import { Attribute } from '../sim/attributes/sets.ts';
import { costOfCommand, isValidStart } from '../sim/commands.ts';
import { dispatch } from './requests/dispatch.ts';
import { presenceOf } from './table.ts';
/** A bot plays the battle. The rest of a seat's rights stay with its owner. */
const BOT_REQUESTS = ['startAction', 'stopAction', 'clock', 'ping', 'preview'];
/** A stand-in never retreats the owner's units or spends what they had saved, whatever its strategy. */
function reserveRefusal(table, seat, payload) {
    const { world } = table;
    const { reserve } = presenceOf(table, seat);
    const commander = world?.store.commander(seat.index);
    if (!reserve || !world || !commander)
        return null;
    const command = requestSchemas.startAction.safeParse(payload).data;
    if (!command || !isValidStart(world.pack, world.level, command))
        return 'invalid';
    if (command.action === ActionTag.Retreat)
        return 'not_owner';
    const cost = costOfCommand(world, commander, command);
    if (!cost)
        return null;
    const { Credits, Rage } = commander.attributes;
    if (cost.attribute === Attribute.Rage)
        return canAfford(Rage - reserve.rage, cost.amount) ? null : 'not_enough_rage';
    return canAfford(Credits - reserve.credits, cost.amount) ? null : 'not_enough_credits';
}
/** A request by the server's own bot, through the same handlers as anyone's. */
export function requestForSeat(table, seat, type, payload) {
    if (!BOT_REQUESTS.includes(type))
        return refuse('invalid');
    const reason = type === 'startAction' ? reserveRefusal(table, seat, payload) : null;
    if (reason)
        return refuse(reason);
    // The owner's `seq` numbers must still be unused when they return.
    const unnumbered = { ...payload, seq: undefined };
    const { allowances } = presenceOf(table, seat);
    const bot = { id: '', name: seat.name, program: true, needsHold: false, seat, allowances };
    return dispatch(table, bot, type, unnumbered);
}
