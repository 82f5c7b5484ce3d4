import { seatsInPlay } from '../../sim/commands/read.ts';
import type { EndEvent, MatchEvent } from '../../sim/scenario/event-types.ts';
import type { World } from '../../sim/world.ts';

/** The events that open an expedition's stage, which is numbered from 1. In any other mode there are none. */
export function openingEvents(world: World, number: number): MatchEvent[] {
  const { level, stage } = world.data.settings;
  if (!stage) return [];
  return [
    { t: 0, event: 'stage', stage: number, level, twist: stage.twist, homeHp: stage.homeHp },
    ...seatsInPlay(world).map((seat): MatchEvent => ({ t: 0, event: 'boons', seat, boons: stage.boons[seat]?.join() })),
  ];
}

/** The one `end`, with the time, kills and leaks of all the stages. */
export function totalEnd(ends: EndEvent[]): EndEvent {
  return ends.reduce((before, end) => ({
    ...end,
    t: Number((before.t + end.t).toFixed(2)),
    kills: before.kills + end.kills,
    leaks: before.leaks + end.leaks,
  }));
}
