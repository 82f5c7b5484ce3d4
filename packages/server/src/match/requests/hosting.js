import { refuse } from '@holdline/shared/protocol/answers';
import { noteFormerMember } from '../party.ts';
import { fillSeat, removeSeat, vacate } from '../seats.ts';
import { afterDeparture, start } from '../start.ts';
import { hasEnded, hasOwner, presenceOf, seatAt } from '../table.ts';
import { hostRefusal, OK } from './handler.ts';
export const hostHandlers = {
    configure(table, sender, changes) {
        const { lobby } = table;
        const { level = lobby.level, difficulty = lobby.difficulty, mode = lobby.mode } = changes;
        if (level > table.pack.levels.length)
            return refuse('invalid');
        const refusal = hostRefusal(table, sender);
        if (refusal)
            return refusal;
        const changesTheGame = level !== lobby.level || difficulty !== lobby.difficulty || mode !== lobby.mode;
        if (changesTheGame && table.world)
            return refuse('not_in_lobby');
        // What they were ready for was another game.
        if (changesTheGame)
            for (const seat of lobby.seats)
                seat.ready = !hasOwner(seat);
        Object.assign(lobby, { level, difficulty, mode });
        lobby.public = changes.public ?? lobby.public;
        lobby.seatsOpen = changes.seatsOpen ?? lobby.seatsOpen;
        return OK;
    },
    start(table, sender) {
        const refusal = hostRefusal(table, sender);
        if (refusal)
            return refusal;
        if (table.world)
            return refuse('not_in_lobby');
        start(table);
        return OK;
    },
    addBot(table, sender) {
        const refusal = hostRefusal(table, sender);
        if (refusal)
            return refusal;
        if (hasEnded(table))
            return refuse('not_running');
        const seat = fillSeat(table, 'bot', '');
        return seat ? { ok: true, seat: seat.index } : refuse('no_free_seat');
    },
    kick(table, sender, payload) {
        const refusal = hostRefusal(table, sender);
        if (refusal)
            return refusal;
        const seat = seatAt(table, payload.seat);
        if (!seat || seat === sender.seat)
            return refuse('invalid');
        if (!hasOwner(seat)) {
            removeSeat(table, seat);
            return OK;
        }
        // With no accounts, only a closed door keeps them from walking back in.
        table.lobby.seatsOpen = false;
        const { member } = presenceOf(table, seat);
        // Somebody who is away is told when they come back.
        if (!member)
            noteFormerMember(table.lobby, seat, 'kicked');
        vacate(table, seat);
        if (member) {
            table.members.delete(member.id);
            table.host.dismiss(member.id, 'kicked');
        }
        afterDeparture(table);
        return OK;
    },
};
