import { refuse } from '@holdline/shared/protocol/answers';
import { hasEnded, phaseOf } from '../table.ts';
export const OK = { ok: true };
export function hostRefusal(table, { seat }) {
    if (!seat)
        return refuse('spectator');
    return seat.index === table.lobby.hostSeat ? null : refuse('not_host');
}
/** Runs `act` for a seat's commander, if the battle is running or paused. */
export function inBattle(table, seat, act) {
    const commander = table.world?.store.commander(seat.index);
    return table.world && commander && !hasEnded(table) ? act(table.world, commander) : refuse('not_running');
}
export function whileRunning(table, seat, act) {
    return phaseOf(table) === 'running' ? inBattle(table, seat, act) : refuse('not_running');
}
