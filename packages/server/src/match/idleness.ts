import { toTicks } from '@holdline/shared/rules/time';
import { resourcesOf } from '../sim/commands/read.ts';
import { lendHostRights, returnHostRights } from './host-rights.ts';
import { releaseControls } from './seats.ts';
import type { Seat } from './snapshot.ts';
import { hasEnded, isWaitingForLoad, runtimeOf, activeSeats, type MatchContext } from './context.ts';

const CHECK_INTERVAL_TICKS = toTicks(0.5);
/** A teammate's last input must be later by this share of the limit, so that people who all watch are not idle. */
const LEAD_SHARE = 0.25;

/** An idle player becomes active again. */
export function recordInput(context: MatchContext, seat: Seat): void {
  const runtime = runtimeOf(context, seat);
  runtime.lastInput = { tick: context.clockTicks, resources: resourcesOf(context.world, seat.index) };
  if (!runtime.isIdle) return;
  Object.assign(runtime, { isIdle: false, reserve: null });
  returnHostRights(context, seat);
}

/** People in a battle who have given no input for too long, while another person kept playing. */
function newlyIdle(context: MatchContext): Seat[] {
  if (!context.world || hasEnded(context) || isWaitingForLoad(context)) return [];
  const limit = toTicks(context.env.limits.afkSeconds);
  const people = activeSeats(context).filter((seat) => seat.holder === 'person');
  const silence = (seat: Seat): number => context.clockTicks - runtimeOf(context, seat).lastInput.tick;
  const shortest = Math.min(...people.map(silence));
  if (shortest >= limit) return [];
  return people.filter((seat) => silence(seat) >= limit && silence(seat) - shortest >= limit * LEAD_SHARE);
}

/** Hands the seat to the bot, which may spend only what was earned since the player's last input. */
function markIdle(context: MatchContext, seat: Seat): void {
  const runtime = runtimeOf(context, seat);
  releaseControls(context, seat);
  // Their last input may have spent some of what they had then.
  const [then, now] = [runtime.lastInput.resources, resourcesOf(context.world, seat.index)];
  runtime.reserve = { credits: Math.min(then.credits, now.credits), rage: Math.min(then.rage, now.rage) };
  runtime.isIdle = true;
  lendHostRights(context, seat);
}

export function tickIdleness(context: MatchContext): void {
  if (context.clockTicks % CHECK_INTERVAL_TICKS !== 0) return;
  for (const seat of newlyIdle(context)) markIdle(context, seat);
}
