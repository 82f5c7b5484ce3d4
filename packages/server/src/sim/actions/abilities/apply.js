import { giveStatus, heal, strike } from '../../combat/health.ts';
import { inIdOrder } from '../../combat/projectiles.ts';
import { isInjured } from '../../components.ts';
import { gridOf } from '../../grid.ts';
function centreOf({ owner, action }) {
    return owner.kind === 'enemy' ? owner : action.aim;
}
/** In no particular order. */
function targetsOf(cast) {
    const { world, owner, ability } = cast;
    if (ability.targets === 'self')
        return owner.kind === 'enemy' ? [owner] : [];
    const kind = (ability.targets === 'foes') === (owner.kind === 'enemy') ? 'defender' : 'enemy';
    const centre = ability.radius > 0 ? centreOf(cast) : { x: 0, y: 0 };
    if (!centre)
        return [];
    const found = gridOf(world, kind).within(centre, ability.radius || Infinity);
    return ability.targets === 'own_units' ? found.filter((pawn) => pawn.seat === owner.seat) : found;
}
/** Gives each target the ability's damage times `factor`, its healing and its status. */
export function applyToTargets(cast, factor) {
    const { world, owner, ability } = cast;
    const centre = centreOf(cast);
    // A charge that was never aimed fizzles.
    if (!centre && ability.radius > 0)
        return;
    world.events.emit('ability', { action: ability.tag, source: owner, x: centre?.x ?? 0, y: centre?.y ?? 0, factor });
    for (const target of inIdOrder(world, targetsOf(cast))) {
        if (ability.damage > 0)
            strike(world, target, ability.damage * factor, owner, []);
        if (ability.heal > 0)
            heal(world, target, ability.heal, owner);
        if (ability.effect !== null)
            giveStatus(world, target, ability.effect, owner);
    }
}
/** Damages, heals or gives a status to everyone whom the ability targets. */
export const apply = {
    held: false,
    aim: ({ targets, radius }) => (radius > 0 && targets !== 'self' ? 'point' : 'none'),
    needs: [],
    isWorthwhile(cast) {
        const onlyHeals = cast.ability.damage === 0 && cast.ability.effect === null;
        return targetsOf(cast).some((target) => !onlyHeals || isInjured(target));
    },
    fire: (cast) => applyToTargets(cast, cast.action.boost),
};
