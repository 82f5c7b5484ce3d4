import { findWay } from '@holdline/shared/rules/find-way';
import { dashTicks, dashWay, sprintTicksLeft } from '@holdline/shared/rules/heroes';
import { HeroTag, StateTag } from '@holdline/shared/rules/tags';
import { toSeconds, toTicks } from '@holdline/shared/rules/time';
import { changePace, setOff } from '../heroes/walk.ts';
import type { HeroPawn } from '../queries.ts';
import { setAction, stopIfExpired } from './component.ts';
import { aimOf, type ActionDefinition } from './definition.ts';

/** Instant. The walk is a component, so that a stun pauses it and doesn't end it. */
export const move: ActionDefinition<HeroPawn> = {
  tag: HeroTag.Move,
  instant: true,
  blockedBy: [StateTag.Stunned],

  refusal: (_context, request) => (aimOf(request) ? null : 'invalid'),

  start({ world, owner }, request) {
    const to = aimOf(request) ?? owner.position;
    setOff(world, owner, () => findWay(world.level, world.rules.blockRadius, owner.position, to));
  },
};

/** It runs until it is stopped or the hero is out of breath. Only the latter gives it a cooldown. */
export const sprint: ActionDefinition<HeroPawn> = {
  tag: HeroTag.Sprint,
  blockedBy: [StateTag.Stunned],

  start(context) {
    const { world, owner } = context;
    setAction(context, { durationTicks: sprintTicksLeft(world.rules.hero, owner.hero.restedTick, world.data.tick) });
    changePace(world, owner);
  },

  tick: stopIfExpired,

  stop(context) {
    const { world, owner, action } = context;
    const { tick } = world.data;
    const { sprintTime, sprintRest } = world.rules.hero;
    const owed = Math.max(owner.hero.restedTick - action.startTick, 0);
    const spent = toTicks((toSeconds(tick - action.startTick) / sprintTime) * sprintRest);
    // Not read from the sum, which rounding can leave a tick short of a whole rest.
    const hasRunOut =
      tick - action.startTick >= sprintTicksLeft(world.rules.hero, owner.hero.restedTick, action.startTick);
    const restedTick = tick + Math.min(hasRunOut ? Infinity : owed + spent, toTicks(sprintRest));
    world.entities.set(owner, 'hero', { restedTick });
    if (restedTick - tick >= toTicks(sprintRest)) setAction(context, { cooldownUntilTick: restedTick });
    changePace(world, owner);
  },
};

/** With no aim, a walking hero leaps along its way and walks on. Any other dash is a short walk of its own. */
export const dash: ActionDefinition<HeroPawn> = {
  tag: HeroTag.Dash,
  blockedBy: [StateTag.Stunned, StateTag.Locked],

  start(context, request) {
    const { world, owner } = context;
    const { level, rules, data } = world;
    const aim = aimOf(request);
    setAction(context, {
      durationTicks: dashTicks(rules.hero),
      cooldownUntilTick: data.tick + toTicks(rules.hero.dashCooldown),
    });
    if (owner.walker && !aim) changePace(world, owner);
    else setOff(world, owner, () => dashWay(level, rules, { ...owner.position, ...owner.character }, aim));
  },

  tick: stopIfExpired,

  stop: ({ world, owner }) => changePace(world, owner),
};
