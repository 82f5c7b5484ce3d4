import { required } from '@holdline/shared/content/pack';
import { StateTag } from '@holdline/shared/rules/tags';
import { launch, muzzleOf, sweep } from '../../combat/projectiles.ts';
import { asInstigator, hasTag, NOBODY } from '../../entity.ts';
import { distanceBetween, rayToward } from '../../geometry.ts';
import { findPawn } from '../../pawns.ts';
import { setAction } from '../component.ts';
import type { AbilityBehaviour } from './ability-behaviour.ts';

/** A projectile from one of the player's units, aimed at the first enemy on the way to the pointer. */
export const shot: AbilityBehaviour = {
  held: false,
  aim: () => 'unit',
  needs: ['projectile'],
  cueAtStart: true,

  refusal({ world, owner }, request) {
    const unit = findPawn(world, request.unit ?? NOBODY);
    if (unit?.seat !== owner.seat) return 'not_owner';
    return hasTag(unit, StateTag.Stunned) ? 'blocked' : null;
  },

  begin(cast, request) {
    const { world, action } = cast;
    const unit = findPawn(world, request.unit ?? NOBODY);
    if (!unit || !action.aim) return;
    // The unit is the instigator, which tells clients whose cast animation to play.
    setAction(cast, { instigator: asInstigator(unit) });
    world.entities.set(unit, 'character', { facingRight: action.aim.x >= unit.position.x });
  },

  fire({ world, action, ability }, factor) {
    const unit = findPawn(world, action.instigator.id);
    if (!unit || !action.aim || ability.projectile === null || hasTag(unit, StateTag.Stunned)) return;
    const { flight } = required(world.pack.projectiles, ability.projectile);
    const muzzle = muzzleOf(world, unit);
    const length = distanceBetween(muzzle, action.aim);
    const radius = flight.kind === 'straight' ? flight.radius : world.rules.unitRadius;
    const [first] = sweep(world, 'enemy', rayToward(muzzle, action.aim), 0, length, radius);
    const atk = unit.attributes.AttackDamage.value * ability.atkFactor * factor;
    launch(world, unit, ability.projectile, atk, first?.pawn ?? action.aim);
  },
};
