import type { Ability, TeamCombo } from '@holdline/shared/content/abilities';
import { required } from '@holdline/shared/content/pack';
import { abilityStep } from '@holdline/shared/content/released-keys';
import { MAX_RAGE } from '@holdline/shared/content/rules';
import { z } from 'zod';
import { ABILITY_BEHAVIOURS } from '../../sim/actions/abilities/registry.ts';
import { quote, type Report } from '../reading/report.ts';
import {
  amount,
  factor,
  identifier,
  labelFields,
  pixels,
  reference,
  seconds,
  secondsOrNone,
  tagFields,
  toLabels,
} from '@holdline/shared/content/fields';

const GAMEPAD_BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT'] as const;
const MAX_STEPS = 16;

const limit = secondsOrNone.default(-1).describe('Seconds allowed since the step before, or -1 for no limit.');
const stepFields = { limit, hold: secondsOrNone.default(-1).describe('Seconds to hold it down, or -1 for a tap.') };
const keyCode = z.string().regex(/^[A-Z][A-Za-z0-9]{1,30}$/, 'must name a key by position, such as KeyX or Digit1.');

const abilitySchema = z.object({
  ...labelFields,
  behaviour: z
    .enum(Object.keys(ABILITY_BEHAVIOURS))
    .default('apply')
    .describe(
      'How it works. "apply" affects its targets once. "charge" does so when it is released. "shot" fires from a selected unit.',
    ),
  targets: z.enum(['self', 'own_units', 'allies', 'foes']).default('foes').describe('Whom it affects.'),
  radius: pixels
    .default(0)
    .describe('The area that it affects, around the pointer or the acting enemy. 0 is the whole map.'),
  effect: reference('statuses').optional().describe('The status that each target gets.'),
  damage: amount.default(0).describe("Attack power against each target's defence."),
  heal: amount.default(0).describe('HP restored to each target.'),
  atk_factor: factor.default(1).describe('For "shot": multiplies the attack power of the unit that fires.'),
  projectile: reference('projectiles').optional().describe('For "shot": what it fires.'),
  delay: seconds.default(0).describe('Seconds from its start until it takes effect.'),
  charge_time: seconds.default(0).describe('For "charge": seconds to a full charge.'),
  charge_factor: factor.default(1).describe('For "charge": what a full charge multiplies the damage by.'),
  cooldown: seconds.default(0).describe('Seconds before it can start again.'),
  once: z.boolean().default(false).describe('True if its owner may use it only once.'),
  ...tagFields,
  animation: identifier.optional().describe('The name of the animation that the caster plays.'),
  visual: reference('visuals').optional().describe('Played where it takes effect.'),
  icon: reference('visuals').optional().describe('Its icon.'),
  sound: reference('sound').optional().describe('Its sound.'),
});

export const powerSchema = abilitySchema.extend({
  cost: z.number().min(0).max(MAX_RAGE).default(0).describe('The Rage that it costs.'),
  keys: z
    .array(z.object({ input: keyCode.describe('A key by its position, such as "KeyX" or "Digit1".'), ...stepFields }))
    .max(MAX_STEPS)
    .default([])
    .describe('The steps of its keyboard combo.'),
  gamepad: z
    .array(z.object({ input: z.enum(GAMEPAD_BUTTONS).describe('A button.'), ...stepFields }))
    .max(MAX_STEPS)
    .default([])
    .describe('The steps of its gamepad combo.'),
});

export const enemyActionSchema = abilitySchema.extend({
  trigger: z
    .enum(['hurt', 'blocked', 'ready'])
    .describe('What starts it. "ready" is whenever it would affect somebody.'),
});

export const teamComboSchema = z.object({
  ...labelFields,
  steps: z
    .array(z.object({ power: reference('powers').describe('The power of this step.'), limit }))
    .min(2)
    .max(MAX_STEPS)
    .describe('Powers that different players start in turn.'),
  multiplier: factor.default(1).describe("Multiplies the last power's damage."),
});

function tagOf(id: string): string {
  return `Action.${id.replace(/(?:^|[\s_-]+)(.?)/gu, (_match, initial: string) => initial.toUpperCase())}`;
}

function toAbility(id: string, entry: z.output<typeof abilitySchema>, report: Report): Ability {
  const { behaviour, cooldown, grants, once, targets, radius, damage, heal, delay } = entry;
  const { aim, held, needs } = required(ABILITY_BEHAVIOURS, behaviour);
  const ability: Ability = {
    id,
    tag: tagOf(id),
    ...toLabels(entry, id),
    ...{ behaviour, held, cooldown, grants, once, targets, radius, damage, heal, delay },
    aim: aim(entry),
    cost: 0,
    blockedBy: entry.blocked_by,
    trigger: null,
    conditions: {},
    steps: [],
    effect: entry.effect ?? null,
    atkFactor: entry.atk_factor,
    projectile: entry.projectile ?? null,
    chargeTime: entry.charge_time,
    chargeFactor: entry.charge_factor,
    animation: entry.animation ?? null,
    visual: entry.visual ?? null,
    icon: entry.icon ?? null,
    sound: entry.sound ?? null,
    keys: [],
    gamepad: [],
  };
  for (const field of needs.filter((needed) => !ability[needed])) {
    const key = field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    report.at(key).error(`is missing or 0, and the behaviour ${quote(behaviour)} needs it. Give it a value.`);
  }
  return ability;
}

export function toPower(id: string, entry: z.output<typeof powerSchema>, report: Report): Ability {
  if (entry.targets === 'self')
    report.at('targets').warn('a commander has no body, so "self" is nobody. Use "own_units".');
  const ability = toAbility(id, entry, report);
  return { ...ability, steps: [abilityStep(ability)], cost: entry.cost, keys: entry.keys, gamepad: entry.gamepad };
}

export function toEnemyAction(id: string, entry: z.output<typeof enemyActionSchema>, report: Report): Ability {
  const ability = toAbility(id, entry, report);
  if (ability.held || ability.aim === 'unit')
    report.at('behaviour').error(`${quote(entry.behaviour)} needs a player to hold or aim it. Use "apply".`);
  if (entry.targets === 'own_units') report.at('targets').warn('an enemy owns no units. Use "self" or "allies".');
  return { ...ability, trigger: entry.trigger, steps: [abilityStep({ ...ability, trigger: entry.trigger })] };
}

export function toTeamCombo(id: string, entry: z.output<typeof teamComboSchema>): TeamCombo {
  return { id, ...toLabels(entry, id), steps: entry.steps, multiplier: entry.multiplier };
}
