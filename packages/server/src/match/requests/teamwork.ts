import { OK, refuse, type Answer, type Reason } from '@holdline/shared/protocol/answers';
import type { ParsedPayload } from '@holdline/shared/protocol/requests';
import { broadcast, seatAt, type MatchContext } from '../context.ts';
import { runCommand } from '../journal.ts';
import { briefPause } from '../pause.ts';
import type { Seat } from '../snapshot.ts';
import { castVote, topicRefusal } from '../votes.ts';
import type { Handlers, SeatedConnection } from './handler.ts';

type GiftType = 'giveCredits' | 'giveUnit';

function receiverRefusal(context: MatchContext, { seat }: SeatedConnection, { to }: { to: number }): Reason | null {
  return seatAt(context, to) && to !== seat.index ? null : 'invalid';
}

/** A late joiner's grant cannot be given away. */
function give(context: MatchContext, giver: Seat, type: GiftType, gift: ParsedPayload<GiftType>): Answer {
  const answer = runCommand(context, giver.index, type, { ...gift, minWorth: giver.granted });
  if (answer.ok) broadcast(context, 'gift', { from: giver.index, ...gift });
  return answer;
}

export const teamworkHandlers: Handlers<GiftType | 'pause' | 'vote'> = {
  giveCredits: { check: receiverRefusal, run: (context, { seat }, gift) => give(context, seat, 'giveCredits', gift) },

  giveUnit: { check: receiverRefusal, run: (context, { seat }, gift) => give(context, seat, 'giveUnit', gift) },

  pause: {
    run(context, { seat }) {
      if (seat.pausesLeft === 0) return refuse('no_pauses_left');
      seat.pausesLeft--;
      context.pause = briefPause(seat.index);
      return OK;
    },
  },

  vote: {
    check(context, _sender, { topic, wave }) {
      const hasBegun = topic === 'wave' && wave !== undefined && wave <= (context.world?.data.wavesBegun ?? 0);
      return topicRefusal(context, topic) ?? (hasBegun ? 'already_running' : null);
    },
    run(context, { seat }, { topic, yes }) {
      castVote(context, seat, topic, yes);
      return OK;
    },
  },
};
