import { OK, refuse } from '@holdline/shared/protocol/answers';
import { hasExpeditions } from '@holdline/shared/rules/expedition';
import { hasOwner, runtimeOf, seatAt } from '../context.ts';
import { isUnderWay } from '../expedition/run.ts';
import { planLobby } from '../expedition/stages.ts';
import { recordFormerMember } from '../party.ts';
import { dismiss, fillSeat, removeSeat, vacate } from '../seats.ts';
import { afterDeparture, startBattle } from '../start.ts';
import type { Handlers } from './handler.ts';

export const hostHandlers: Handlers<'configure' | 'start' | 'addBot' | 'kick'> = {
  configure: {
    isValid: ({ pack, lobby }, { level = lobby.level, mode }) =>
      level <= pack.levels.length && (mode !== 'expedition' || hasExpeditions(pack)),
    run(context, _sender, changes) {
      const { lobby, world } = context;
      const { difficulty = lobby.difficulty, mode = lobby.mode } = changes;
      // An expedition draws its own levels.
      const level = mode === 'expedition' ? lobby.level : (changes.level ?? lobby.level);
      const daily = mode === 'expedition' && (changes.daily ?? lobby.daily);
      const changesTheGame =
        level !== lobby.level || difficulty !== lobby.difficulty || mode !== lobby.mode || daily !== lobby.daily;
      if (changesTheGame && (world || isUnderWay(lobby.run))) return refuse('not_in_lobby');

      // The players were ready for different settings, so they are asked again.
      if (changesTheGame) for (const seat of lobby.seats) seat.ready = !hasOwner(seat);
      Object.assign(lobby, { level, difficulty, mode, daily });
      if (changesTheGame) planLobby(context);
      lobby.public = changes.public ?? lobby.public;
      lobby.seatsOpen = changes.seatsOpen ?? lobby.seatsOpen;
      return OK;
    },
  },

  start: {
    run(context) {
      startBattle(context);
      return OK;
    },
  },

  addBot: {
    run(context) {
      const seat = fillSeat(context, 'bot', '');
      return seat ? { ok: true, seat: seat.index } : refuse('no_free_seat');
    },
  },

  kick: {
    run(context, sender, payload) {
      const seat = seatAt(context, payload.seat);
      if (!seat || seat === sender.seat) return refuse('invalid');
      if (!hasOwner(seat)) {
        removeSeat(context, seat);
        return OK;
      }

      // There are no accounts, so only closing the seats stops the player from joining again.
      context.lobby.seatsOpen = false;
      const { connection } = runtimeOf(context, seat);
      // A disconnected player is told when they return.
      if (!connection) recordFormerMember(context.lobby, seat, 'kicked');
      vacate(context, seat);
      if (connection) dismiss(context, connection, 'kicked');
      afterDeparture(context);
      return OK;
    },
  },
};
