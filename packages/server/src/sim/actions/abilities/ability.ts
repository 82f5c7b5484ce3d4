import type { Ability } from '@holdline/shared/content/abilities';
import type { Point } from '@holdline/shared/content/level';
import { lookup, required } from '@holdline/shared/content/pack';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { animationTicks } from '@holdline/shared/rules/animation';
import { StateTag } from '@holdline/shared/rules/tags';
import { toIntervalTicks, toTicks } from '@holdline/shared/rules/time';
import { Attribute } from '../../attributes/sets.ts';
import { blueprintOf } from '../../pawns.ts';
import { Pawns } from '../../queries.ts';
import { setAction, startIfAble, stopAction, stopIfExpired } from '../component.ts';
import type { ActionContext, ActionDefinition, ActionRequest } from '../definition.ts';
import { centreOf, type AbilityBehaviour, type Cast } from './ability-behaviour.ts';
import { ABILITY_BEHAVIOURS } from './registry.ts';
import { abandonTeamCombos, stepTeamCombos } from './team-combos.ts';

/** A held ability fires by itself this long after it is full, in case its release never arrives. */
export const OVERHOLD_SECONDS = 5;

function aimOf({ x, y }: ActionRequest): Point | null {
  return x !== undefined && y !== undefined ? { x, y } : null;
}

/** An enemy's action lasts until its animation is over too. */
function castTicks({ world, owner }: ActionContext, ability: Ability): number {
  const animations = Pawns.matches(owner) ? blueprintOf(world, owner).sprite.animations : {};
  const animation = lookup(animations, ability.animation ?? '');
  return Math.max(toTicks(ability.delay), animation ? animationTicks(animation) : 0);
}

/** The cue shows the cast to everyone, and confirms the caster's prediction. */
function emitCue(cast: Cast, factor: number): void {
  const { x, y } = centreOf(cast) ?? { x: 0, y: 0 };
  cast.world.events.emit('ability', { action: cast.ability.tag, source: cast.action.instigator, x, y, factor });
}

function fire(behaviour: AbilityBehaviour, cast: Cast): void {
  // A held power can be released without ever having been aimed.
  if (cast.ability.aim !== 'none' && !centreOf(cast)) return;
  const factor = (behaviour.damageFactor?.(cast) ?? 1) * cast.action.boost;
  if (!behaviour.cueAtStart) emitCue(cast, factor);
  behaviour.fire(cast, factor);
}

function definitionFor(ability: Ability): ActionDefinition {
  const behaviour = required(ABILITY_BEHAVIOURS, ability.behaviour);
  const delayTicks = toTicks(ability.delay);
  const locks = ability.grants.includes(StateTag.Locked);
  return {
    tag: ability.tag,
    grants: ability.grants,
    blockedBy: [StateTag.Stunned, ...(locks ? [StateTag.Locked] : []), ...ability.blockedBy],
    cooldownTicks: toTicks(ability.cooldown),

    refusal(context, request) {
      if (ability.once && context.action.startTick >= 0) return 'on_cooldown';
      return behaviour.refusal?.({ ability, ...context }, request) ?? null;
    },

    start(context, request) {
      const { world, owner, action } = context;
      const boost = owner.commander ? stepTeamCombos(world, owner.seat, ability.id) : 1;
      setAction(context, { aim: aimOf(request), boost });
      behaviour.begin?.({ ability, ...context }, request);
      if (behaviour.cueAtStart) emitCue({ ability, ...context }, action.boost);
      if (behaviour.held) return;
      setAction(context, { durationTicks: castTicks(context, ability) });
      if (delayTicks === 0) fire(behaviour, { ability, ...context });
      if (action.durationTicks === 0) stopAction(world, owner, ability.tag);
    },

    tick(context) {
      const { world, owner, action } = context;
      const elapsedTicks = world.data.tick - action.startTick;
      if (!behaviour.held) {
        if (delayTicks > 0 && elapsedTicks === delayTicks) fire(behaviour, { ability, ...context });
        stopIfExpired(context);
      } else if (elapsedTicks >= toIntervalTicks(ability.chargeTime + OVERHOLD_SECONDS)) {
        stopAction(world, owner, ability.tag);
      }
    },

    stop(context, request) {
      if (!behaviour.held) return;
      setAction(context, { aim: aimOf(request) ?? context.action.aim });
      fire(behaviour, { ability, ...context });
    },

    cancel(context) {
      if (ability.once) setAction(context, { startTick: -1 });
      abandonTeamCombos(context.world, context.owner.seat, ability.id);
    },
  };
}

export function power(ability: Ability): ActionDefinition {
  return { ...definitionFor(ability), cost: () => ({ attribute: Attribute.Rage, amount: ability.cost }) };
}

export function enemyAction(ability: Ability): ActionDefinition {
  const definition = definitionFor(ability);
  if (ability.trigger === 'blocked') return { ...definition, onBlocked: startIfAble };
  if (ability.trigger === 'hurt') {
    return {
      ...definition,
      onAttributeChanged(context, { tag, before, after, instigator }) {
        if (tag !== Attribute.Health || after >= before) return;
        // If enemies reacted at once to damage from each other, one hit would recurse through the whole crowd.
        const byOtherEnemy = instigator.seat === NO_SEAT && instigator.id !== context.owner.id;
        if (!byOtherEnemy || toTicks(ability.delay) > 0) startIfAble(context);
      },
    };
  }
  const { isWorthwhile } = required(ABILITY_BEHAVIOURS, ability.behaviour);
  return {
    ...definition,
    ticksWhileStopped: true,
    tick(context) {
      const { world, action } = context;
      if (action.running) definition.tick?.(context);
      else if (world.data.tick >= action.cooldownUntilTick && (isWorthwhile?.({ ability, ...context }) ?? true))
        startIfAble(context);
    },
  };
}
