import { required } from '@holdline/shared/content/pack';
import { SHORTEST_WAY_PX } from '@holdline/shared/rules/heroes';
import { roadNetworkOf } from '@holdline/shared/rules/road-network';
import type { Route } from '@holdline/shared/rules/route';
import { HeroTag } from '@holdline/shared/rules/tags';
import { cutShort } from '../actions/component.ts';
import { setBlockCapacity } from '../combat/blocking.ts';
import { catchUp, speedOf } from '../movement.ts';
import { Walkers, type HeroPawn } from '../queries.ts';
import { Work } from '../work-budget.ts';
import type { World } from '../world.ts';

// A hero walks as an enemy does, by the `walker` component. It has that only from an order until it arrives.

/** Call it when an order has changed its speed. */
export function changePace(world: World, hero: HeroPawn): void {
  if (!Walkers.matches(hero)) return;
  catchUp(world, hero);
  world.entities.set(hero, 'walker', { speed: speedOf(world, hero) });
}

/** Replaces any walk with the way that `find` gives, from where the hero is now. */
export function setOff(world: World, hero: HeroPawn, find: () => Route): void {
  world.budget.spend(Work.waypoint * roadNetworkOf(world.level, world.rules.blockRadius).size);
  changePace(world, hero);
  const way = find();
  if (way.length < SHORTEST_WAY_PX) return arrive(world, hero);
  if (hero.attacker.swing) cutShort(world, hero, hero.attacker.swing.tag);
  setBlockCapacity(world, hero, 0);
  const motion = { distance: 0, motionTick: world.data.tick, speed: speedOf(world, hero) };
  world.entities.addComponent(hero, 'walker', { route: way.key, ...motion, travelled: 0, leg: 0 });
}

/** Ends any walk where the hero is. */
export function standStill(world: World, hero: HeroPawn): void {
  world.entities.removeComponent(hero, 'walker');
  world.entities.set(hero, 'hero', { sinceTick: world.data.tick });
  cutShort(world, hero, HeroTag.Dash);
  setBlockCapacity(world, hero, required(world.pack.heroes, hero.blueprint).block);
}

/** A hero that is sent to where it stands keeps the enemies that it holds, and goes on with a rescue. */
export function arrive(world: World, hero: HeroPawn): void {
  if (hero.walker) standStill(world, hero);
  else cutShort(world, hero, HeroTag.Dash);
  world.events.emit('arrive', { hero });
}
