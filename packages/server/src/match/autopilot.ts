import { refuse, type Answer, type Reason } from '@holdline/shared/protocol/answers';
import { REQUESTS, requestSchemas, type RequestType } from '@holdline/shared/protocol/requests';
import { canAfford } from '@holdline/shared/rules/cost';
import { ActionTag } from '@holdline/shared/rules/tags';
import { TICKS_PER_TURN } from '@holdline/shared/rules/time';
import type { MatchState } from '@holdline/shared/state/match-state';
import { costOfAction, isValidStart } from '../sim/commands/action-checks.ts';
import { resourcesOf } from '../sim/commands/read.ts';
import type { World } from '../sim/world.ts';
import { isOnAutopilot, runtimeOf, type MatchContext } from './context.ts';
import type { AutopilotSeat } from './environment.ts';
import { dispatch } from './requests/dispatch.ts';
import type { Seat } from './snapshot.ts';

/** A bot that plays for an absent owner may not retreat their units or spend what they had saved. */
function reserveRefusal(context: MatchContext, seat: Seat, payload: unknown): Reason | null {
  const { world } = context;
  const { reserve } = runtimeOf(context, seat);
  if (!reserve || !world) return null;
  const args = requestSchemas.startAction.safeParse(payload).data;
  if (!args || !isValidStart(world.pack, world.level, args)) return 'invalid';
  if (args.action === ActionTag.Retreat) return 'not_owner';
  const cost = costOfAction(world, seat.index, args);
  if (!cost) return null;
  const { credits, rage } = resourcesOf(world, seat.index);
  if (cost.attribute === 'Attribute.Rage')
    return canAfford(rage - reserve.rage, cost.amount) ? null : 'not_enough_rage';
  return canAfford(credits - reserve.credits, cost.amount) ? null : 'not_enough_credits';
}

/** Sends a bot's request through the same dispatcher as a player's. */
function requestForSeat(context: MatchContext, seat: Seat, type: RequestType, payload: unknown): Answer {
  if (!REQUESTS[type].autopilot) return refuse('invalid');
  const reason = type === 'startAction' ? reserveRefusal(context, seat, payload) : null;
  if (reason) return refuse(reason);
  // The owner's `seq` numbers must still be unused when they return.
  const unnumbered = { ...(payload as object | undefined), seq: undefined };
  const { identity, rateLimits } = runtimeOf(context, seat);
  const bot = { id: '', name: seat.name, program: true, needsLoadTime: false, identity, seat, rateLimits };
  return dispatch(context, bot, type, unnumbered) as Answer;
}

/** Gives the server's bot its turns in each seat on autopilot. The bot reads `state`, which `updateState` refreshes. */
export function tickAutopilots(context: MatchContext, world: World, state: MatchState, updateState: () => void): void {
  const seats = context.lobby.seats.filter((seat) => isOnAutopilot(context, seat));
  if (seats.length === 0) return;
  const { tick } = world.data;
  context.env.prepareAutopilot(world.pack, world.level, tick);
  if (tick % TICKS_PER_TURN !== 0) return;
  updateState();
  for (const seat of seats) {
    const { reserve } = runtimeOf(context, seat);
    const request = (type: RequestType, payload: unknown): Answer => {
      const answer = requestForSeat(context, seat, type, payload);
      if (answer.ok) updateState();
      return answer;
    };
    context.env.autopilot({
      pack: context.pack,
      state,
      seat: seat.index,
      tick,
      pings: context.pings.recentAt(tick),
      reservedCredits: reserve?.credits ?? 0,
      reservedRage: reserve?.rage ?? 0,
      request: request as AutopilotSeat['request'],
    });
  }
}
