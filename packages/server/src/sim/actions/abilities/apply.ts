import { giveStatus, heal, strike } from '../../combat/health.ts';
import { isInjured, opposingSide, pawnsOn, sideOf } from '../../pawns.ts';
import { Pawns, type Pawn } from '../../queries.ts';
import { centreOf, type AbilityBehaviour, type Cast } from './ability-behaviour.ts';

function targetsOf(cast: Cast): Pawn[] {
  const { world, owner, ability } = cast;
  if (ability.targets === 'self') return Pawns.matches(owner) ? [owner] : [];
  const side = pawnsOn(ability.targets === 'foes' ? opposingSide(owner) : sideOf(owner));
  const centre = centreOf(cast);
  const found =
    ability.radius === 0
      ? [...world.entities.query(side)]
      : centre
        ? world.space.within(side, centre, ability.radius)
        : [];
  return ability.targets === 'own_units' ? found.filter((pawn) => pawn.seat === owner.seat) : found;
}

/** Damages, heals or gives a status to everyone whom the ability targets. */
export const apply: AbilityBehaviour = {
  held: false,
  aim: ({ targets, radius }) => (radius > 0 && targets !== 'self' ? 'point' : 'none'),
  needs: [],

  isWorthwhile(cast) {
    const onlyHeals = cast.ability.damage === 0 && cast.ability.effect === null;
    return targetsOf(cast).some((target) => !onlyHeals || isInjured(target));
  },

  fire(cast, factor) {
    const { world, owner, ability } = cast;
    for (const target of targetsOf(cast)) {
      if (ability.damage > 0) strike(world, target, ability.damage * factor, owner, []);
      if (ability.heal > 0) heal(world, target, ability.heal, owner);
      if (ability.effect !== null) giveStatus(world, target, ability.effect, owner);
    }
  },
};
