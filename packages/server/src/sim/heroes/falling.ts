import { required } from '@holdline/shared/content/pack';
import { isWithin, lowest } from '@holdline/shared/rules/geometry';
import { heroLevel, heroStart } from '@holdline/shared/rules/heroes';
import { ActionTag } from '@holdline/shared/rules/tags';
import { toIntervalTicks, toTicks } from '@holdline/shared/rules/time';
import { addAction, cancelAction, definitionOf, getAction, removeAction, stopAction } from '../actions/component.ts';
import { updateBoons } from '../actions/statuses/boon-statuses.ts';
import { renewStats } from '../attributes/stats.ts';
import { NOBODY, type ActionState } from '../entity.ts';
import { addScore, commanderAt } from '../party.ts';
import { classActions } from '../prefabs/defender.ts';
import { Heroes, type HeroPawn } from '../queries.ts';
import type { World } from '../world.ts';
import { standStill } from './walk.ts';

export interface Rescue {
  rescuer: HeroPawn;
  /** When it succeeds, if the rescuer stays. */
  tick: number;
}

/** When a fallen hero returns at the keep. */
export function returnTickOf({ pack }: World, { hero, blueprint }: HeroPawn): number {
  return hero.sinceTick + toIntervalTicks(required(pack.heroes, blueprint).reviveTime);
}

/** Neither of the two moves during a rescue, so it needs no state of its own. */
export function rescueOf(world: World, fallen: HeroPawn): Rescue | undefined {
  const { rescueRadius, rescueTime } = world.rules.hero;
  const startOf = ({ hero }: HeroPawn): number => Math.max(hero.sinceTick, fallen.hero.sinceTick);
  const rescuer = lowest([...world.entities.query(Heroes)], (other) =>
    !other.walker && isWithin(other.position, fallen.position, rescueRadius) ? startOf(other) : Infinity,
  );
  return rescuer && { rescuer, tick: startOf(rescuer) + toTicks(rescueTime) };
}

/** Whether it is a `death` action that waits out its delay. */
function isParting(world: World, action: ActionState | undefined): boolean {
  return action?.running === true && definitionOf(world, action).outlivesOwner === true;
}

function lendsPartingAction(world: World, hero: HeroPawn, action: ActionState): boolean {
  const lent = definitionOf(world, action).status?.actions ?? [];
  return lent.some((id) => isParting(world, getAction(hero, required(world.pack.enemyActions, id).tag)));
}

function stopAllBut(world: World, hero: HeroPawn, isSpared: (action: ActionState) => boolean): void {
  for (const [tag, action] of Object.entries(hero.actions))
    if (action.running && !isSpared(action)) stopAction(world, hero, tag);
}

/** Ends its statuses and all that it was doing, but for a `death` action that has a delay, and the status that lends it. */
export function lieDown(world: World, hero: HeroPawn): void {
  stopAllBut(world, hero, (action) => isParting(world, action) || lendsPartingAction(world, hero, action));
  // Its player gets back the Rage for a blow that it was charging.
  const commander = commanderAt(world, hero.seat);
  for (const { held, usesHero, tag } of Object.values(world.pack.powers))
    if (commander && held && usesHero) cancelAction(world, commander, tag);
}

/** On the spot if it has a rescuer, and else at the keep. */
export function getUp(world: World, hero: HeroPawn, rescuer?: HeroPawn): void {
  const heroClass = required(world.pack.heroes, hero.blueprint);
  stopAllBut(world, hero, (action) => isParting(world, action));
  // These come down where it fell, as they would for any other casualty.
  for (const lob of world.data.lobs) if (lob.target === hero.id) lob.target = NOBODY;
  if (!rescuer) world.entities.set(hero, 'position', heroStart(world.level));
  world.entities.set(hero, 'attacker', { target: NOBODY });
  world.entities.set(hero, 'character', { level: heroLevel(world.rules.hero, world.data.kills) });
  renewStats(world, hero, rescuer ? world.rules.hero.rescueHp : 1);
  world.entities.putBack(hero);
  standStill(world, hero);
  world.events.emit('revive', { hero, rescuer });
  if (rescuer) addScore(world, rescuer.seat, 'rescues', 1);
  // A passive skill starts only as it is added.
  const skill = getAction(hero, ActionTag.Skill);
  if (skill && definitionOf(world, skill).autoStart) removeAction(world, hero, ActionTag.Skill);
  for (const key of classActions(heroClass)) if (!hero.removal) addAction(world, hero, key);
  updateBoons(world, hero);
}
