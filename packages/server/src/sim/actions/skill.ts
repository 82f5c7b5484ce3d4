import type { Skill } from '@holdline/shared/content/abilities';
import { ActionTag, StateTag } from '@holdline/shared/rules/tags';
import { toTicks } from '@holdline/shared/rules/time';
import type { Defender } from '../queries.ts';
import type { World } from '../world.ts';
import { castBy } from './abilities/cast.ts';
import { emitCue, runSteps } from './abilities/run-steps.ts';
import { addAction } from './component.ts';
import { DefinitionKey, type ActionDefinition } from './definition.ts';

function fire(world: World, unit: Defender, steps: Skill['steps']): void {
  const cast = castBy(world, unit, ActionTag.Skill);
  emitCue(cast, unit.position);
  runSteps(cast, steps);
}

/** Instant, so that its cooldown runs from activation. The buff that it adds is an effect of its own. */
export function skill({ id, passive, cooldown, blockedBy, hasBuff, steps }: Skill): ActionDefinition<Defender> {
  return {
    tag: ActionTag.Skill,
    instant: true,
    autoStart: passive,
    blockedBy: [StateTag.Stunned, ...blockedBy],
    cooldownTicks: passive ? 0 : toTicks(cooldown),
    firstCooldownTicks: passive ? 0 : toTicks(cooldown / 2),
    refusal: ({ action }) => (passive && action.startTick >= 0 ? 'invalid' : null),
    start({ world, owner }) {
      if (hasBuff) addAction(world, owner, DefinitionKey.skillBuff(id));
      if (steps.length === 0) return;
      // A passive skill can summon a unit that has it too, with no trigger in between.
      if (world.chain.isFull) world.chain.defer(() => fire(world, owner, steps));
      else fire(world, owner, steps);
    },
  };
}
