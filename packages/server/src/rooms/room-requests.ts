import { refuse, type Answer } from '@holdline/shared/protocol/answers';
import { REQUESTS, type RequestType } from '@holdline/shared/protocol/requests';
import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
import type { ConnectionId, MatchClock } from '../match/environment.ts';
import type { Match } from '../match/match.ts';
import type { Metrics } from '../metrics.ts';
import type { ConnectionMonitor } from './connection-monitor.ts';
import type { IdleTimer } from './idle-timer.ts';
import type { MatchRunner } from './match-runner.ts';
import type { SeatGate } from './seat-gate.ts';

export interface RequestParts {
  match: Match;
  runner: MatchRunner;
  idleTimer: IdleTimer;
  metrics: Metrics;
  seatGate?: SeatGate;
}

/** Takes a room's requests to its match, and sends what they changed before their answers. */
export class RoomRequests {
  constructor(private readonly parts: RequestParts) {}

  /** Every request enters here. It is checked against the rate limit and the lease, and then passed to the match. */
  answer(
    id: ConnectionId,
    monitor: ConnectionMonitor | undefined,
    type: RequestType,
    payload: unknown,
  ): Answer | Promise<Answer> {
    const { metrics, seatGate } = this.parts;
    metrics.requests.inc();
    if (!monitor?.takeRequest()) return this.finish(id, type, refuse('rate_limited'));
    const refusing = type === 'takeSeat' && seatGate?.refusalFor(id);
    if (!refusing) return this.applyIfHeld(id, type, payload);
    return refusing.then((reason) =>
      reason ? this.finish(id, type, refuse(reason)) : this.applyIfHeld(id, type, payload),
    );
  }

  private applyIfHeld(id: ConnectionId, type: RequestType, payload: unknown): Answer | Promise<Answer> {
    const { lease } = this.parts.runner;
    if (lease.isCurrent) return this.apply(id, type, payload);
    return lease
      .check()
      .then((isHeld) => (isHeld ? this.apply(id, type, payload) : this.finish(id, type, refuse('unavailable'))));
  }

  private apply(id: ConnectionId, type: RequestType, payload: unknown): Answer | Promise<Answer> {
    const { match, runner } = this.parts;
    const answer = runner.guarded(() => match.request(id, type, payload)) ?? refuse('unavailable');
    if (!(answer instanceof Promise)) return this.finish(id, type, answer);
    return answer.then(
      async (later) => {
        const settled = this.finish(id, type, later);
        if (later.ok && !REQUESTS[type].quiet) await runner.save();
        return settled;
      },
      (error) => (runner.crash(error), refuse('unavailable')),
    );
  }

  /** If the request changed the state, this sends the patch, so that it arrives before the answer. */
  private finish(id: ConnectionId, type: RequestType, answer: Answer): Answer {
    const { match, runner, idleTimer, metrics } = this.parts;
    if (!answer.ok) {
      metrics.refusals.inc({ kind: 'request', reason: answer.reason });
      return answer;
    }
    if (type === 'clock') return match.isDelayed(id) ? answer : this.withFraction(answer as Answer & MatchClock);
    if (!REQUESTS[type].automatic) idleTimer.noteActivity();
    if (REQUESTS[type].quiet) return answer;
    runner.guarded(() => {
      runner.flush();
      runner.audience.sort();
      runner.tickerHandle?.patched();
      for (const observer of runner.observers) observer.accepted?.(type);
    });
    return answer;
  }

  /** Adds the time since the last tick, so that clients can estimate match time precisely. */
  private withFraction<Clock extends MatchClock>(clock: Clock): Clock {
    const fraction = this.parts.runner.tickerHandle?.fraction() ?? 0;
    return { ...clock, tick: clock.tick + (fraction * clock.rate) / TICKS_PER_SECOND };
  }
}
