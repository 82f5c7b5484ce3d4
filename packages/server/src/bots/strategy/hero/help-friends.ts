import type { Point } from '@holdline/shared/content/level';
import { lowest } from '@holdline/shared/rules/geometry';
import { nearestPlace } from '@holdline/shared/rules/roads';
import { TICKS_PER_TURN, toSeconds, toTicks } from '@holdline/shared/rules/time';
import { distanceBetween, travelSeconds } from '../../api/helpers.ts';
import type { Hero, Turn } from '../../api/turn.ts';
import { isUp } from '../activity.ts';
import { isPersonAt, pingsByPeople } from '../people.ts';
import { CARRY_ON, type Decision } from './errand.ts';
import { destinationOf } from './fronts.ts';
import { holdLine } from './hold-line.ts';
import { isFitToFight } from './recover.ts';

/** A rescue is worth the walk only if it gets the friend up this much sooner. */
const LEAST_GAIN_SECONDS = 3;
/** A hero that has answered a ping fights within this distance of it. */
const PINGED_AREA_PX = 160;
/** It calls for help only if nobody has come by this time after its fall. */
const CALL_AFTER_TICKS = toTicks(1);

/** Whether it falls to this hero to go there: no other bot's is there or on its way, or is nearer. */
function isCalledOn(turn: Turn<object>, hero: Hero, place: Point, radius: number): boolean {
  const able = turn.heroes.filter((each) => isUp(each) && !isPersonAt(turn, each.owner));
  const chosen = lowest(able, (each) => {
    if (distanceBetween(destinationOf(each), place) <= radius) return 0;
    return isFitToFight(each) ? distanceBetween(each, place) : Infinity;
  });
  return chosen === hero;
}

/** Stays by a friend whom it is about to raise, whatever the danger. */
export function finishRescue({ heroes }: Turn<object>, hero: Hero): Decision {
  return heroes.some(({ down }) => down?.rescuer === hero.id) ? CARRY_ON : null;
}

/** Goes to a fallen friend whom it can raise in time. */
export function goToRescue(turn: Turn<object>, hero: Hero): Decision {
  const { rescueRadius, rescueTime } = turn.pack.rules.hero;
  for (const friend of turn.heroes) {
    if (!friend.down || friend.down.rescuer !== 0 || !isCalledOn(turn, hero, friend, rescueRadius)) continue;
    if (distanceBetween(destinationOf(hero), friend) <= rescueRadius) return CARRY_ON;
    const secondsLeft = toSeconds(friend.down.returnTick - turn.tick);
    if (travelSeconds(turn, hero, friend) + rescueTime + LEAST_GAIN_SECONDS <= secondsLeft)
      return { to: friend, pace: 'hurry' };
  }
  return null;
}

/** Goes where a person has last pinged, and fights there while the ping is recent. */
export function answerPing(turn: Turn<object>, hero: Hero): Decision {
  const pings = pingsByPeople(turn).filter(({ kind }) => kind !== 'combo');
  for (const ping of pings.reverse()) {
    const place = nearestPlace(turn.level, ping);
    if (pings.find(({ seat }) => seat === ping.seat) !== ping) continue;
    if (!place || !isCalledOn(turn, hero, place, PINGED_AREA_PX)) continue;
    const isInArea = (point: Point): boolean => distanceBetween(point, place) <= PINGED_AREA_PX;
    if (isInArea(destinationOf(hero))) return holdLine(turn, hero, isInArea);
    return { to: place, pace: ping.kind === 'help' ? 'hurry' : 'walk' };
  }
  return null;
}

/** Pings once for each fall, if a person's hero could come and none of the bots' is coming. */
export function callForHelp(turn: Turn<object>, hero: Hero): void {
  const { heroes, pack, tick } = turn;
  const waited = tick - (hero.down?.sinceTick ?? tick) - CALL_AFTER_TICKS;
  if (waited < 0 || waited >= TICKS_PER_TURN) return;
  const able = heroes.filter(isUp);
  const isHelped = able.some((mate) => distanceBetween(destinationOf(mate), hero) <= pack.rules.hero.rescueRadius);
  if (!isHelped && able.some(({ owner }) => isPersonAt(turn, owner)))
    void turn.request('ping', { x: hero.x, y: hero.y, kind: 'help' });
}
