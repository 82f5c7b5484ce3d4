import { OK, refuse } from '@holdline/shared/protocol/answers';
import { MAX_CHAT_LENGTH, NO_SEAT } from '@holdline/shared/protocol/constants';
import { hasOwner, isDelayed, seatAt, spectatorsOf, type Connection } from '../context.ts';
import { kick } from '../kicks.ts';
import { findSubject, openReport } from '../reports.ts';
import { peopleIn, personOf } from '../roster.ts';
import { removeSeat } from '../seats.ts';
import { sanitizeText, textRefusal } from '../text.ts';
import type { Handlers } from './handler.ts';

export const moderationHandlers: Handlers<'kick' | 'liftKicks' | 'spectators' | 'report'> = {
  kick: {
    isValid: (_context, { seat, spectator }) => seat !== undefined || spectator !== undefined,
    run(context, sender, { seat: index, spectator }) {
      const seat = seatAt(context, index ?? NO_SEAT);
      if (seat && !hasOwner(seat)) {
        removeSeat(context, seat);
        return OK;
      }
      const subject = peopleIn(context).find((person) =>
        index === undefined ? person.seat === NO_SEAT && person.id === spectator : person.seat === index,
      );
      if (!subject || seat === sender.seat) return refuse('invalid');
      // There are no accounts, so only closed seats stop a player who comes back with another browser and address.
      if (seat) context.lobby.seatsOpen = false;
      context.env.moderator.kicked(context.env.code, personOf(context, sender), subject);
      kick(context, subject, sender.seat.token);
      return OK;
    },
  },

  liftKicks: {
    run({ lobby }) {
      lobby.kicks = [];
      return OK;
    },
  },

  spectators: {
    run(context, sender) {
      // A player who has left their seat is still in it, for those who are behind.
      const isKnown = ({ id, seenFromTick = 0 }: Connection): boolean =>
        id === sender.id || seenFromTick <= context.clockTicks || !isDelayed(context, sender);
      const spectators = spectatorsOf(context)
        .filter(isKnown)
        .map(({ id, name }) => ({ id, name }));
      return { ok: true, spectators, you: personOf(context, sender).id };
    },
  },

  report: {
    isValid: (_context, { seat, sender }) => seat !== undefined || sender !== undefined,
    check(context, reporter, { seat, sender, text }) {
      if (textRefusal(text, MAX_CHAT_LENGTH) === 'too_long') return 'too_long';
      return findSubject(context, reporter, seat, sender) ? null : 'invalid';
    },
    run(context, reporter, { seat, sender, text }) {
      const subject = findSubject(context, reporter, seat, sender);
      if (subject) openReport(context, personOf(context, reporter), subject, sanitizeText(text));
      return OK;
    },
  },
};
