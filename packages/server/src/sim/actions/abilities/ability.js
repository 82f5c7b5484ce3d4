import { lookup, required } from '@holdline/shared/content/pack';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { animationTicks } from '@holdline/shared/rules/animation';
import { StateTag } from '@holdline/shared/rules/tags';
import { toIntervalTicks, toTicks } from '@holdline/shared/rules/time';
import { Attribute } from '../../attributes/sets.ts';
import { blueprintOf } from '../../factory.ts';
import { startIfAble, stopAction, stopIfExpired } from '../component.ts';
import { ABILITY_BEHAVIOURS } from './registry.ts';
import { abandonTeamCombos, stepTeamCombos } from './team-combos.ts';
/** A held ability fires by itself this long after it is full, in case its release never arrives. */
export const OVERHOLD_SECONDS = 5;
function takeAim(action, { x, y }) {
    if (x !== undefined && y !== undefined)
        action.aim = { x, y };
}
/** An enemy's action lasts until its animation is over too. */
function castTicks({ world, owner }, ability) {
    const animations = owner.kind === 'enemy' ? blueprintOf(world, owner).sprite.animations : {};
    const animation = lookup(animations, ability.animation ?? '');
    return Math.max(toTicks(ability.delay), animation ? animationTicks(animation) : 0);
}
function definitionFor(ability) {
    const behaviour = required(ABILITY_BEHAVIOURS, ability.behaviour);
    const delayTicks = toTicks(ability.delay);
    const locks = ability.grants.includes(StateTag.Locked);
    return {
        tag: ability.tag,
        grants: ability.grants,
        blockedBy: [StateTag.Stunned, ...(locks ? [StateTag.Locked] : []), ...ability.blockedBy],
        cooldownTicks: toTicks(ability.cooldown),
        refusal(context, request) {
            if (ability.once && context.action.startTick >= 0)
                return 'on_cooldown';
            return behaviour.refusal?.({ ability, ...context }, request) ?? null;
        },
        start(context, request) {
            const { world, owner, action } = context;
            action.aim = null;
            takeAim(action, request);
            action.boost = owner.kind === 'commander' ? stepTeamCombos(world, owner.seat, ability.id) : 1;
            behaviour.begin?.({ ability, ...context }, request);
            if (behaviour.held)
                return;
            action.durationTicks = castTicks(context, ability);
            if (delayTicks === 0)
                behaviour.fire({ ability, ...context });
            if (action.durationTicks === 0)
                stopAction(world, owner, ability.tag);
        },
        tick(context) {
            const { world, owner, action } = context;
            const elapsedTicks = world.data.tick - action.startTick;
            if (!behaviour.held) {
                if (delayTicks > 0 && elapsedTicks === delayTicks)
                    behaviour.fire({ ability, ...context });
                stopIfExpired(context);
            }
            else if (elapsedTicks >= toIntervalTicks(ability.chargeTime + OVERHOLD_SECONDS)) {
                stopAction(world, owner, ability.tag);
            }
        },
        stop(context, request) {
            if (!behaviour.held)
                return;
            takeAim(context.action, request);
            behaviour.fire({ ability, ...context });
        },
        cancel({ world, owner, action }) {
            if (ability.once)
                action.startTick = -1;
            abandonTeamCombos(world, owner.seat, ability.id);
        },
    };
}
export function power(ability) {
    return { ...definitionFor(ability), cost: () => ({ attribute: Attribute.Rage, amount: ability.cost }) };
}
export function enemyAction(ability) {
    const definition = definitionFor(ability);
    if (ability.trigger === 'blocked')
        return { ...definition, onBlocked: startIfAble };
    if (ability.trigger === 'hurt') {
        return {
            ...definition,
            onAttributeChanged(context, { tag, before, after, instigator }) {
                if (tag !== Attribute.Health || after >= before)
                    return;
                // Enemies that answered each other's wounds at once would recurse through the whole crowd.
                const byFellow = instigator.seat === NO_SEAT && instigator.id !== context.owner.id;
                if (!byFellow || toTicks(ability.delay) > 0)
                    startIfAble(context);
            },
        };
    }
    const { isWorthwhile } = required(ABILITY_BEHAVIOURS, ability.behaviour);
    return {
        ...definition,
        watchful: true,
        nextTick: ({ world, action }) => (action.running ? world.data.tick : action.cooldownUntilTick),
        tick(context) {
            const { world, action } = context;
            if (action.running)
                definition.tick?.(context);
            else if (world.data.tick >= action.cooldownUntilTick && (isWorthwhile?.({ ability, ...context }) ?? true))
                startIfAble(context);
        },
    };
}
