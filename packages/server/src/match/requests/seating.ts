import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { OK, refuse } from '@holdline/shared/protocol/answers';
import { MAX_NAME_LENGTH } from '@holdline/shared/protocol/constants';
import type { Seating } from '@holdline/shared/protocol/requests';
import { toTicks } from '@holdline/shared/rules/time';
import { lastSeq } from '../answer-log.ts';
import {
  clockOf,
  hasEnded,
  isDelayed,
  runtimeOf,
  spectatorCount,
  type Connection,
  type MatchContext,
} from '../context.ts';
import { assignSeat, giveUp, isInvited } from '../joining.ts';
import { isKeptOut } from '../kicks.ts';
import { cleanName, nameForSeat, nameForSpectator } from '../names.ts';
import { startIfAllReady } from '../start.ts';
import { textRefusal } from '../text.ts';
import { speechRefusal } from './conditions.ts';
import type { Handlers } from './handler.ts';

const MAX_PING_MS = 9999;
/** A ping time is replicated only when it changes by more than this share and this many ms, to save patches. */
const PING_TOLERANCE = { share: 0.2, ms: 5 };

function nextPingMs(shown: number, reported: number): number {
  const hasChanged = Math.abs(reported - shown) > Math.max(shown * PING_TOLERANCE.share, PING_TOLERANCE.ms);
  return hasChanged || shown === 0 ? Math.min(Math.max(Math.round(reported), 1), MAX_PING_MS) : shown;
}

function seatingOf({ lobby: { invite } }: MatchContext, { seat }: Connection): { ok: true } & Seating {
  if (!seat) return { ok: true, role: 'spectator' };
  return {
    ok: true,
    role: 'player',
    seat: seat.index,
    token: seat.token,
    seq: lastSeq(seat.answers),
    ...(invite && { invite }),
  };
}

export const seatingHandlers: Handlers<
  'seat' | 'clock' | 'drawn' | 'active' | 'ready' | 'rename' | 'takeSeat' | 'leaveSeat'
> = {
  seat: { run: seatingOf },

  clock: {
    run(context, sender, { ping }) {
      const runtime = sender.seat && runtimeOf(context, sender.seat);
      if (runtime && ping !== undefined) runtime.pingMs = nextPingMs(runtime.pingMs, ping);
      return { ok: true, ...(isDelayed(context, sender) ? context.env.delayedView().clock : clockOf(context)) };
    },
  },

  drawn: {
    run(context, sender) {
      sender.needsLoadTime = false;
      if (sender.seat) runtimeOf(context, sender.seat).isLoading = false;
      return OK;
    },
  },

  active: { run: () => OK },

  ready: {
    run(context, { seat }, { ready }) {
      // The battle may have started while this request was on its way.
      if (context.world) return ready ? OK : refuse('not_in_lobby');
      seat.ready = ready;
      startIfAllReady(context);
      return OK;
    },
  },

  rename: {
    check: (context, sender, { name }) => speechRefusal(context, sender) ?? textRefusal(name, MAX_NAME_LENGTH),
    run(context, sender, payload) {
      const name = cleanName(context, payload.name);
      if (sender.seat) sender.name = sender.seat.name = nameForSeat(context, sender.seat, name);
      else sender.name = nameForSpectator(context, sender, name);
      return OK;
    },
  },

  takeSeat: {
    run(context, sender, { invite = sender.invite }) {
      if (sender.seat) return seatingOf(context, sender);
      // This comes first, since the other refusals are news of the present.
      if (!isInvited(context.lobby, invite)) return refuse('needs_invite');
      if (hasEnded(context)) return refuse('not_running');
      if (!context.lobby.seatsOpen || isKeptOut(context.lobby, undefined, sender.identity))
        return refuse('seats_closed');
      assignSeat(context, sender);
      return sender.seat ? seatingOf(context, sender) : refuse('no_free_seat');
    },
  },

  leaveSeat: {
    run(context, sender) {
      // One party's players may exceed the spectator limit. Any more would make free seats a way around it.
      if (spectatorCount(context) >= context.env.limits.maxSpectators + MAX_PLAYERS) return refuse('unavailable');
      // They have been told the invite, so they need not send it to take a seat again.
      sender.invite = context.lobby.invite;
      sender.seenFromTick = context.clockTicks + toTicks(context.lobby.delay);
      giveUp(context, sender.seat.token);
      return OK;
    },
  },
};
