import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { OK, refuse } from '@holdline/shared/protocol/answers';
import { MAX_NAME_LENGTH } from '@holdline/shared/protocol/constants';
import { isInvisible } from '@holdline/shared/protocol/names';
import type { Seating } from '@holdline/shared/protocol/requests';
import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
import { lastSeq } from '../answer-log.ts';
import { hasEnded, isWaitingForLoad, phaseOf, runtimeOf, spectatorCount, type Connection } from '../context.ts';
import { assignSeat, giveUp } from '../joining.ts';
import { nameForSeat } from '../seats.ts';
import { startIfAllReady } from '../start.ts';
import { sanitizeText, textRefusal } from '../text.ts';
import type { Handlers } from './handler.ts';

const MAX_PING_MS = 9999;
/** A ping time is replicated only when it changes by more than this share and this many ms, to save patches. */
const PING_TOLERANCE = { share: 0.2, ms: 5 };

function nextPingMs(shown: number, reported: number): number {
  const hasChanged = Math.abs(reported - shown) > Math.max(shown * PING_TOLERANCE.share, PING_TOLERANCE.ms);
  return hasChanged || shown === 0 ? Math.min(Math.max(Math.round(reported), 1), MAX_PING_MS) : shown;
}

function seatingOf({ seat }: Connection): { ok: true } & Seating {
  if (!seat) return { ok: true, role: 'spectator' };
  return { ok: true, role: 'player', seat: seat.index, token: seat.token, seq: lastSeq(seat.answers) };
}

export const seatingHandlers: Handlers<
  'seat' | 'clock' | 'drawn' | 'active' | 'ready' | 'rename' | 'takeSeat' | 'leaveSeat'
> = {
  seat: { run: (_context, sender) => seatingOf(sender) },

  clock: {
    run(context, { seat }, { ping }) {
      const runtime = seat && runtimeOf(context, seat);
      if (runtime && ping !== undefined) runtime.pingMs = nextPingMs(runtime.pingMs, ping);
      const isTicking = phaseOf(context) === 'running' && !isWaitingForLoad(context);
      const rate = isTicking ? TICKS_PER_SECOND * context.lobby.speed : 0;
      return { ok: true, tick: context.world?.data.tick ?? 0, rate };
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
    check: (_context, _sender, { name }) => textRefusal(name, MAX_NAME_LENGTH),
    run(_context, sender, payload) {
      const name = sanitizeText(payload.name);
      if (sender.seat) sender.name = sender.seat.name = nameForSeat(sender.seat, name);
      else sender.name = isInvisible(name) ? '' : name;
      return OK;
    },
  },

  takeSeat: {
    run(context, sender) {
      if (sender.seat) return seatingOf(sender);
      if (hasEnded(context)) return refuse('not_running');
      if (!context.lobby.seatsOpen) return refuse('seats_closed');
      assignSeat(context, sender);
      return sender.seat ? seatingOf(sender) : refuse('no_free_seat');
    },
  },

  leaveSeat: {
    run(context, { seat }) {
      // One party's players may exceed the spectator limit. Any more would make free seats a way around it.
      if (spectatorCount(context) >= context.env.limits.maxSpectators + MAX_PLAYERS) return refuse('unavailable');
      giveUp(context, seat.token);
      return OK;
    },
  },
};
