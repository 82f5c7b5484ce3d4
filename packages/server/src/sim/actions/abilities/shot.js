import { required } from '@holdline/shared/content/pack';
import { StateTag } from '@holdline/shared/rules/tags';
import { launch, muzzleOf, sweep } from '../../combat/projectiles.ts';
import { asInstigator, hasTag, NOBODY } from '../../components.ts';
import { distanceBetween, rayToward } from '../../geometry.ts';
import { markChanged } from '../../waking.ts';
/** A projectile from one of the player's units, aimed at the first enemy on the way to the pointer. */
export const shot = {
    held: false,
    aim: () => 'unit',
    needs: ['projectile'],
    refusal({ world, owner }, request) {
        const unit = world.store.pawn(request.unit ?? NOBODY);
        if (unit?.seat !== owner.seat)
            return 'not_owner';
        return hasTag(unit, StateTag.Stunned) ? 'blocked' : null;
    },
    begin({ world, action, ability }, request) {
        const unit = world.store.pawn(request.unit ?? NOBODY);
        if (!unit || !action.aim)
            return;
        // The unit is the instigator, which tells clients whose cast animation to play.
        action.instigator = asInstigator(unit);
        unit.facingRight = action.aim.x >= unit.x;
        markChanged(world, unit);
        world.events.emit('ability', { action: ability.tag, source: unit, ...action.aim, factor: action.boost });
    },
    fire({ world, action, ability }) {
        const unit = world.store.pawn(action.instigator.id);
        if (!unit || !action.aim || ability.projectile === null || hasTag(unit, StateTag.Stunned))
            return;
        const { flight } = required(world.pack.projectiles, ability.projectile);
        const muzzle = muzzleOf(world, unit);
        const length = distanceBetween(muzzle, action.aim);
        const radius = flight.kind === 'straight' ? flight.radius : world.rules.unitRadius;
        const [first] = sweep(world, 'enemy', rayToward(muzzle, action.aim), 0, length, radius);
        const atk = unit.attributes.AttackDamage * ability.atkFactor * action.boost;
        launch(world, unit, ability.projectile, atk, first?.pawn ?? action.aim);
    },
};
