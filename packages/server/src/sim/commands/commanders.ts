import { OK, refuse, type Answer } from '@holdline/shared/protocol/answers';
import { HeroTag } from '@holdline/shared/rules/tags';
import { getAction, setAction } from '../actions/component.ts';
import { renewStats } from '../attributes/stats.ts';
import { removePawn } from '../combat/removal.ts';
import type { ActionState } from '../entity.ts';
import { heroOf } from '../heroes/find.ts';
import * as party from '../party.ts';
import { healthShareOf } from '../pawns.ts';
import { newScore, spawnCommander } from '../prefabs/commander.ts';
import { spawnHero } from '../prefabs/hero.ts';
import type { Commander } from '../queries.ts';
import type { World } from '../world.ts';

/** Without `credits`, the commander has the level's starting credits. `hero` is empty in a pack without heroes. */
export function addCommander(world: World, args: { seat: number; credits?: number; hero?: string }): Answer {
  const commander = spawnCommander(world, args.seat, args.credits);
  if (args.hero) spawnHero(world, commander, args.hero);
  return OK;
}

/** Holds back a commander's new powers until the last of those that they replace would have been ready. */
function inheritCooldowns(world: World, owner: Commander, old: readonly ActionState[]): void {
  const now = Object.values(owner.actions);
  const lost = old.filter((action) => !now.includes(action));
  const cooldownUntilTick = Math.max(0, ...lost.map((action) => action.cooldownUntilTick));
  if (cooldownUntilTick <= world.data.tick) return;
  for (const action of now) if (!old.includes(action)) setAction({ world, owner, action }, { cooldownUntilTick });
}

/** The new hero starts at the keep, as hurt and as spent as the old one, so that leaving a seat and retaking it gains nothing. */
export function changeHero(world: World, commander: Commander, { hero }: { hero: string }): Answer {
  const old = heroOf(world, commander.seat);
  if (old?.blueprint === hero) return OK;
  if (!old || old.removal) return refuse('blocked');
  removePawn(world, old, 'retreat');
  const oldPowers = Object.values(commander.actions);
  const next = spawnHero(world, commander, hero);
  inheritCooldowns(world, commander, oldPowers);
  world.entities.set(next, 'hero', { restedTick: old.hero.restedTick });
  for (const tag of [HeroTag.Sprint, HeroTag.Dash]) {
    const [action, cooldownUntilTick] = [getAction(next, tag), getAction(old, tag)?.cooldownUntilTick ?? 0];
    if (action) setAction({ world, owner: next, action }, { cooldownUntilTick });
  }
  // An action of its own may fell it as it enters.
  if (!next.removal) renewStats(world, next, healthShareOf(old));
  return OK;
}

export function resetScore(world: World, commander: Commander): Answer {
  world.entities.set(commander, 'score', newScore());
  return OK;
}

export function removeCommander(world: World, commander: Commander): Answer {
  const hero = heroOf(world, commander.seat);
  if (hero?.removal) world.entities.remove(hero, 'retreat');
  else if (hero) removePawn(world, hero, 'retreat');
  party.removeCommander(world, commander);
  return OK;
}
