import { required } from '@holdline/shared/content/pack';
import { animationTicks, ticksToFrame } from '@holdline/shared/rules/animation';
import { ActionTag, StateTag, SWING_ANIMATIONS } from '@holdline/shared/rules/tags';
import { toIntervalTicks } from '@holdline/shared/rules/time';
import { heal, strike } from '../combat/health.ts';
import { launch } from '../combat/projectiles.ts';
import { blueprintOf } from '../factory.ts';
/** The projectile that this swing fires, if any. A ranged enemy that is blocked fights hand to hand. */
function projectileOf(world, pawn, tag) {
    const fires = tag === (pawn.kind === 'enemy' ? ActionTag.RangedAttack : ActionTag.Attack);
    return fires ? blueprintOf(world, pawn).projectile : null;
}
/** An attack or a heal: it plays an animation, whose events land it and end it. An enemy's locks it meanwhile. */
export function swing(tag, locks) {
    return {
        tag,
        grants: locks && [StateTag.Locked],
        blockedBy: [StateTag.Stunned, StateTag.Locked],
        start({ world, owner, action }) {
            const animation = required(blueprintOf(world, owner).sprite.animations, SWING_ANIMATIONS[tag]);
            const { hit, emit } = animation.events;
            const frame = (projectileOf(world, owner, tag) === null ? (hit ?? emit) : emit) ?? 0;
            const fitTicks = locks ? Infinity : toIntervalTicks(owner.attributes.AttackInterval);
            action.durationTicks = Math.min(animationTicks(animation), fitTicks);
            // It ends with its last tick and not at the start of the next, so finishing costs no tick.
            const lastTick = action.startTick + action.durationTicks - 1;
            const eventTick = Math.min(action.startTick + ticksToFrame(animation, frame, action.durationTicks), lastTick);
            owner.swing = { tag, eventTick, lastTick };
            owner.attacker.ready = false;
        },
        stop({ owner }) {
            owner.swing = null;
        },
    };
}
/** Goes to the target held at this moment, and is wasted if there is none. */
export function landSwing(world, pawn, { tag }) {
    const target = world.store.pawn(pawn.attacker.target);
    if (!target)
        return;
    const atk = pawn.attributes.AttackDamage;
    const projectile = projectileOf(world, pawn, tag);
    if (tag === ActionTag.Heal)
        heal(world, target, atk, pawn);
    else if (projectile !== null)
        launch(world, pawn, projectile, atk, target);
    else
        strike(world, target, atk, pawn, blueprintOf(world, pawn).onHit);
}
