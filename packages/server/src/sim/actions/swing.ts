import { required } from '@holdline/shared/content/pack';
import { animationTicks, ticksToFrame } from '@holdline/shared/rules/animation';
import { ActionTag, StateTag, SWING_ANIMATIONS, type SwingTag } from '@holdline/shared/rules/tags';
import { toIntervalTicks } from '@holdline/shared/rules/time';
import { landBlow } from '../combat/blows.ts';
import { heal } from '../combat/health.ts';
import { launch, muzzleOf } from '../combat/projectiles.ts';
import type { Swing } from '../components.ts';
import { blueprintOf, findPawn, opposingSide } from '../pawns.ts';
import type { AttackingPawn } from '../queries.ts';
import type { World } from '../world.ts';
import { castBy } from './abilities/cast.ts';
import { setAction } from './component.ts';
import type { ActionDefinition } from './definition.ts';

/** The projectile that this swing fires, if any. A ranged enemy that is blocked fights hand to hand. */
function projectileOf(world: World, pawn: AttackingPawn, tag: SwingTag): string | null {
  const fires = pawn.attacker.seeks === 'foe' && tag === pawn.attacker.action;
  return fires ? blueprintOf(world, pawn).projectile : null;
}

/** An attack or a heal: it plays an animation, whose events land it and end it. With `locks`, its owner stands still meanwhile. */
export function swing(tag: SwingTag, locks?: 'locks'): ActionDefinition<AttackingPawn> {
  return {
    tag,
    grants: locks && [StateTag.Locked],
    blockedBy: [StateTag.Stunned, StateTag.Locked],

    start(context) {
      const { world, owner, action } = context;
      const animation = required(blueprintOf(world, owner).sprite.animations, SWING_ANIMATIONS[tag]);
      const { hit, emit } = animation.events;
      const frame = (projectileOf(world, owner, tag) === null ? (hit ?? emit) : emit) ?? 0;
      const fitTicks = locks ? Infinity : toIntervalTicks(owner.attributes.AttackInterval.value);
      setAction(context, { durationTicks: Math.min(animationTicks(animation), fitTicks) });
      // It ends with its last tick and not at the start of the next, so finishing costs no tick.
      const lastTick = action.startTick + action.durationTicks - 1;
      const eventTick = Math.min(action.startTick + ticksToFrame(animation, frame, action.durationTicks), lastTick);
      world.entities.set(owner, 'attacker', { swing: { tag, eventTick, lastTick }, ready: false });
    },

    stop({ world, owner }) {
      world.entities.set(owner, 'attacker', { swing: null });
    },
  };
}

/** The blow goes to the pawn's target at this moment, and is wasted if it has none. */
export function landSwing(world: World, pawn: AttackingPawn, { tag }: Swing): void {
  const target = findPawn(world, pawn.attacker.target);
  if (!target) return;
  const atk = pawn.attributes.AttackDamage.value;
  const { attack: verbs, hitsAir } = blueprintOf(world, pawn);
  const projectile = projectileOf(world, pawn, tag);
  if (tag === ActionTag.Heal) heal(world, target, atk, pawn);
  else if (projectile === null) landBlow(castBy(world, pawn, tag), verbs, target, true);
  else {
    const payload = { projectile, source: pawn, hits: opposingSide(pawn), atk, verbs, isAttack: true, hitsAir };
    launch(world, payload, muzzleOf(world, pawn), target);
  }
}
