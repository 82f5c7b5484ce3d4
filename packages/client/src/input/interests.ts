import type { Level } from '@holdline/shared/content/level';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { distanceBetween } from '@holdline/shared/rules/geometry';
import { distanceAt, positionAt } from '@holdline/shared/rules/motion';
import { routeOf } from '@holdline/shared/rules/route';
import { toTicks } from '@holdline/shared/rules/time';
import type { EntityState } from '@holdline/shared/state/entity-state';
import type { MatchState } from '@holdline/shared/state/match-state';
import { SWING_ANIMATIONS } from '@holdline/shared/rules/tags';
import type { Interest } from './director.ts';

/** What one of each weighs, and the most that all of its kind do together, so that a throng can't outweigh a boss. */
const KINDS = {
  fight: { each: 2, most: 16 },
  boss: { each: 14, most: 42 },
  signal: { each: 5, most: 15 },
  heroDown: { each: 18, most: 54 },
  nearKeep: { each: 24, most: 60 },
};
type Kind = keyof typeof KINDS;

/** A blow counts as a fight for this long, which bridges the gap to the next. */
const FIGHT_TICKS = toTicks(2.5);
/** An enemy's weight grows over this last stretch of its route. */
const NEAR_KEEP_PX = 400;

export interface Battle {
  pack: Pack;
  level: Level;
  entities: MatchState['entities'];
  tick: number;
}

function isRecent(eventTick: number, tick: number): boolean {
  return eventTick >= 0 && tick - eventTick < FIGHT_TICKS;
}

function isUnderAttack({ blocker, hitTick }: EntityState, tick: number): boolean {
  return blocker > 0 || isRecent(hitTick, tick);
}

/** What is worth seeing in the whole battle. Enemies that only march are not. */
export function interestsOf({ pack, level, entities, tick }: Battle): Interest[] {
  const found = new Map<Kind, Interest[]>();
  function add(kind: Kind, x: number, y: number, share = 1): void {
    if (!found.has(kind)) found.set(kind, []);
    found.get(kind)?.push({ x, y, weight: share * KINDS[kind].each });
  }

  entities.forEach((entity) => {
    const { x, y } = positionAt(level, entity, tick);
    if (isUnderAttack(entity, tick)) add('fight', x, y);
    if (entity.downTick !== undefined) add('heroDown', x, y);
    if (entity.kind !== 'enemy') return;
    if (lookup(pack.enemies, entity.class)?.boss) add('boss', x, y);
    const leftPx = entity.route === '' ? Infinity : routeOf(level, entity.route).length - distanceAt(entity, tick);
    if (leftPx < NEAR_KEEP_PX) add('nearKeep', x, y, 1 - Math.max(leftPx, 0) / NEAR_KEEP_PX);
    entity.actions.forEach(({ aimX, aimY }) => {
      if (aimX !== undefined && aimY !== undefined) add('signal', aimX, aimY);
    });
  });

  return [...found].flatMap(([kind, interests]) => {
    const scale = Math.min(KINDS[kind].most / interests.reduce((sum, { weight }) => sum + weight, 0), 1);
    return interests.map(({ x, y, weight }) => ({ x, y, weight: weight * scale }));
  });
}

/** One player's units that are fighting, and the enemies under attack in their range. */
export function fightsOf(seat: number, { level, entities, tick }: Battle): Interest[] {
  const all = [...entities.values()];
  const placed = (entity: EntityState): Interest => {
    const { x, y } = positionAt(level, entity, tick);
    return { x, y, weight: KINDS.fight.each };
  };
  const hasSwung = ({ actions }: EntityState): boolean =>
    Object.keys(SWING_ANIMATIONS).some((tag) => isRecent(actions.get(tag)?.startTick ?? -1, tick));
  const units = all
    .filter((unit) => unit.owner === seat && (hasSwung(unit) || isUnderAttack(unit, tick)))
    .map((unit) => ({ ...placed(unit), range: unit.range }));
  const enemies = all
    .filter((enemy) => enemy.kind === 'enemy' && isUnderAttack(enemy, tick))
    .map(placed)
    .filter((enemy) => units.some((unit) => distanceBetween(unit, enemy) <= unit.range));
  return [...units, ...enemies];
}
