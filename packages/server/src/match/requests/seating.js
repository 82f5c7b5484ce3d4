import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { refuse } from '@holdline/shared/protocol/answers';
import { MAX_NAME_LENGTH } from '@holdline/shared/protocol/constants';
import { isInvisible } from '@holdline/shared/protocol/names';
import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
import { spend } from '../allowance.ts';
import { lastSeq } from '../answer-log.ts';
import { giveUp, seatMember } from '../joining.ts';
import { nameForSeat } from '../seats.ts';
import { startIfAllReady } from '../start.ts';
import { hasEnded, isHeld, phaseOf, presenceOf, spectatorCount } from '../table.ts';
import { tidyText } from '../text.ts';
import { OK } from './handler.ts';
const MAX_PING_MS = 9999;
/** A ping time that has moved by less than this share, or these ms, isn't worth a patch. */
const PING_TOLERANCE = { share: 0.2, ms: 5 };
function seatingOf({ seat }) {
    if (!seat)
        return { ok: true, role: 'spectator' };
    return { ok: true, role: 'player', seat: seat.index, token: seat.token, seq: lastSeq(seat.answers) };
}
export const seatingHandlers = {
    seat: (_table, sender) => seatingOf(sender),
    clock(table, { seat }, { ping }) {
        if (seat && ping !== undefined) {
            const presence = presenceOf(table, seat);
            const moved = Math.abs(ping - presence.pingMs) > Math.max(presence.pingMs * PING_TOLERANCE.share, PING_TOLERANCE.ms);
            if (moved || presence.pingMs === 0)
                presence.pingMs = Math.min(Math.max(Math.round(ping), 1), MAX_PING_MS);
        }
        const rate = phaseOf(table) === 'running' && !isHeld(table) ? TICKS_PER_SECOND * table.lobby.speed : 0;
        return { ok: true, tick: table.world?.data.tick ?? 0, rate };
    },
    drawn(table, sender) {
        sender.needsHold = false;
        if (sender.seat)
            presenceOf(table, sender.seat).isLoading = false;
        return OK;
    },
    active: () => OK,
    ready(table, { seat }, { ready }) {
        if (!seat)
            return refuse('spectator');
        // Being ready for a match that has just begun is no mistake.
        if (table.world)
            return ready ? OK : refuse('not_in_lobby');
        seat.ready = ready;
        startIfAllReady(table);
        return OK;
    },
    rename(table, sender, payload) {
        const name = tidyText(payload.name, MAX_NAME_LENGTH);
        if (name === null)
            return refuse('too_long');
        if (name === '')
            return refuse('invalid');
        if (!spend(sender.allowances, 'rename', table.clockTicks))
            return refuse('rate_limited');
        if (sender.seat)
            sender.name = sender.seat.name = nameForSeat(sender.seat, name);
        else
            sender.name = isInvisible(name) ? '' : name;
        return OK;
    },
    takeSeat(table, sender) {
        if (sender.seat)
            return seatingOf(sender);
        if (hasEnded(table))
            return refuse('not_running');
        if (!table.lobby.seatsOpen)
            return refuse('seats_closed');
        seatMember(table, sender);
        return sender.seat ? seatingOf(sender) : refuse('no_free_seat');
    },
    leaveSeat(table, { seat }) {
        if (!seat)
            return refuse('spectator');
        // One party may step down into a full gallery, but a seat is no back door to it.
        if (spectatorCount(table) >= table.host.limits.maxSpectators + MAX_PLAYERS)
            return refuse('unavailable');
        giveUp(table, seat.token);
        return OK;
    },
};
