import { HeroTag } from '@holdline/shared/rules/tags';
import { withoutStart } from '@holdline/shared/rules/way';
import type { EntityState } from '@holdline/shared/state/entity-state';
import { getAction } from '../../sim/actions/component.ts';
import { rescueOf, returnTickOf } from '../../sim/heroes/falling.ts';
import type { HeroPawn } from '../../sim/queries.ts';
import type { World } from '../../sim/world.ts';
import { setOptional } from './set-optional.ts';

/** Copies what only a hero has. */
export function copyHero(world: World, hero: HeroPawn, state: EntityState): void {
  const dash = getAction(hero, HeroTag.Dash);
  setOptional(state, 'way', hero.walker && withoutStart(hero.walker.route), undefined);
  setOptional(state, 'dashUntilTick', dash?.running ? dash.startTick + dash.durationTicks : undefined, undefined);
  setOptional(state, 'restedTick', hero.hero.restedTick, 0);

  const isDown = hero.removal === 'down';
  const rescue = isDown ? rescueOf(world, hero) : undefined;
  setOptional(state, 'downTick', isDown ? hero.hero.sinceTick : undefined, undefined);
  setOptional(state, 'returnTick', isDown ? returnTickOf(world, hero) : undefined, undefined);
  setOptional(state, 'rescuer', rescue?.rescuer.id, undefined);
  setOptional(state, 'raisedTick', rescue?.tick, undefined);
}
