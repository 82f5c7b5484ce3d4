import type { Ability, TeamCombo } from '@holdline/shared/content/abilities';
import type { Pack } from '@holdline/shared/content/pack';
import { abilityStep } from '@holdline/shared/content/released-keys';
import { MAX_RAGE } from '@holdline/shared/content/rules';
import type { Conditions, Selector, Step, TriggerName } from '@holdline/shared/content/steps';
import { z } from 'zod';
import { CONDITIONS } from '../../sim/actions/abilities/conditions/registry.ts';
import { actsOnOwner } from '../../sim/actions/abilities/steps/registry.ts';
import { TRIGGERS } from '../../sim/actions/abilities/triggers/registry.ts';
import { quote, type Report } from '../reading/report.ts';
import {
  amount,
  factor,
  identifier,
  labelFields,
  later,
  pixels,
  reference,
  seconds,
  secondsOrNone,
  tagFields,
  toLabels,
} from '@holdline/shared/content/fields';
import { signalFields, toSignal } from './signals.ts';
import { stepsField, toSteps, type Scope, type StepEntry } from './steps.ts';
import type { VerbTable } from './verb-table.ts';

const GAMEPAD_BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT'] as const;
const MAX_STEPS = 16;

const limit = secondsOrNone.default(-1).describe('Seconds allowed since the step before, or -1 for no limit.');
const stepFields = { limit, hold: secondsOrNone.default(-1).describe('Seconds to hold it down, or -1 for a tap.') };
const keyCode = z.string().regex(/^[A-Z][A-Za-z0-9]{1,30}$/, 'must name a key by position, such as KeyX or Digit1.');

const abilitySchema = z.object({
  ...labelFields,
  behaviour: z
    .enum(['apply', 'charge', 'shot'])
    .default('apply')
    .describe(
      'How a power is cast: "apply" at once, "charge" when it is released, and "shot" by a selected unit, which is then "self".',
    ),
  do: later(stepsField.describe('Its steps, in order.')),
  targets: z
    .enum(['self', 'own_units', 'allies', 'foes'])
    .default('foes')
    .describe('Who gets "damage", "heal" and "effect". These keys are a short way to write one step.'),
  radius: pixels.default(0).describe('The area of "targets", around the pointer or the owner. 0 is the whole map.'),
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
type AbilityEntry = z.output<typeof abilitySchema>;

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

const triggerList = Object.entries(TRIGGERS).map(
  ([name, { description, other }]) => `"${name}": ${description}${other ? ` (other: ${other})` : ''}.`,
);

const conditionsSchema: z.ZodType<Conditions> = z
  .object(Object.fromEntries(Object.entries(CONDITIONS).map(([key, { field }]) => [key, field])))
  .partial();

export const actionSchema = abilitySchema.extend({
  trigger: z.enum(Object.keys(TRIGGERS) as TriggerName[]).describe(`What starts it. ${triggerList.join(' ')}`),
  if: later(conditionsSchema.default({}).describe('Conditions, which must all hold.')),
  ...signalFields,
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

/** The released keys come first. They are left out only if they do nothing and `do` has steps. */
function stepsOf(keys: Parameters<typeof abilityStep>[0], entry: AbilityEntry, scope: Scope, report: Report): Step[] {
  const released = abilityStep(keys);
  const steps = toSteps(entry.do, scope, report);
  if (released.verbs.length > 0 || entry.do.length === 0) return [released, ...steps];
  if (entry.radius > 0) report.at('radius').warn('does nothing for the steps of "do". Put it in the "to" of a step.');
  return steps;
}

function usesCentre({ radius, by, count, chain }: Selector): boolean {
  return radius !== undefined || (by === 'nearest' && (count ?? chain) !== undefined);
}

function usesPointer({ to }: Step): boolean {
  return typeof to === 'string' ? to === 'pointer' : to.around === 'pointer' && usesCentre(to);
}

function toAbility(
  id: string,
  entry: AbilityEntry,
  trigger: Ability['trigger'],
  scope: Scope,
  report: Report,
): Ability {
  const { behaviour, cooldown, grants, once, targets, radius, damage, heal, delay } = entry;
  const needs = (key: string): void =>
    report.at(key).error(`is missing or 0, and the behaviour ${quote(behaviour)} needs it. Give it a value.`);
  if (behaviour === 'charge' && entry.charge_time === 0) needs('charge_time');
  if (behaviour === 'shot' && !entry.projectile && entry.do.length === 0) needs('projectile');
  const keys = {
    ...{ behaviour, trigger, targets, radius, damage, heal },
    effect: entry.effect ?? null,
    atkFactor: entry.atk_factor,
    projectile: entry.projectile ?? null,
  };
  const steps = stepsOf(keys, entry, scope, report);
  return {
    id,
    tag: tagOf(id),
    ...toLabels(entry, id),
    ...{ ...keys, steps, cooldown, grants, once, delay },
    held: behaviour === 'charge',
    aim: behaviour === 'shot' ? 'unit' : steps.some(usesPointer) ? 'point' : 'none',
    usesHero: false,
    cost: 0,
    blockedBy: entry.blocked_by,
    conditions: {},
    chargeTime: entry.charge_time,
    chargeFactor: entry.charge_factor,
    animation: entry.animation ?? null,
    visual: entry.visual ?? null,
    icon: entry.icon ?? null,
    sound: entry.sound ?? null,
    keys: [],
    gamepad: [],
  };
}

type PowerEntry = z.output<typeof powerSchema>;

/** A power that no hero lists has a body only if it asks for one, so that adding heroes to a pack doesn't change it. */
function namesSelf({ targets, do: steps }: PowerEntry): boolean {
  const parties = steps.flatMap(({ to }: StepEntry) => (typeof to === 'object' ? [to.around, to.except] : [to]));
  return targets === 'self' || parties.includes('self');
}

function needsBody({ to, verbs }: Step): boolean {
  if (typeof to === 'object' && (to.except === 'self' || (to.around === 'self' && usesCentre(to)))) return true;
  return verbs.some(
    (verb) => (to === 'self' && !actsOnOwner(verb)) || verb.kind === 'shoot' || ('amount' in verb && verb.amount.atk),
  );
}

export function toPower(
  id: string,
  entry: PowerEntry,
  heroes: Pack['heroes'],
  verbs: VerbTable,
  report: Report,
): Ability {
  const isShot = entry.behaviour === 'shot';
  const hasHero = Object.values(heroes).some(({ powers }) => powers.includes(id) || namesSelf(entry));
  if (entry.targets === 'self' && !hasHero)
    report.at('targets').warn('a commander has no body, so "self" is nobody. Use "own_units".');
  const scope = {
    verbs,
    name: 'a power',
    hasSelf: isShot || hasHero,
    hasOther: false,
    hasPointer: true,
    hasBlow: false,
  };
  const ability = toAbility(id, entry, null, scope, report);
  const usesHero = hasHero && !isShot && (namesSelf(entry) || ability.steps.some(needsBody));
  return { ...ability, usesHero, cost: entry.cost, keys: entry.keys, gamepad: entry.gamepad };
}

export function toAction(id: string, entry: z.output<typeof actionSchema>, verbs: VerbTable, report: Report): Ability {
  const { trigger, behaviour } = entry;
  const { other, hasBlow = false } = TRIGGERS[trigger];
  const scope = {
    verbs,
    name: `the trigger ${quote(trigger)}`,
    hasSelf: true,
    hasOther: other !== null,
    hasPointer: entry.signal !== undefined,
    hasBlow,
  };
  const ability = toAbility(id, entry, trigger, scope, report);
  if (behaviour !== 'apply')
    report.at('behaviour').error(`${quote(behaviour)} needs a player to hold or aim it. Use "apply".`);
  for (const [key, { readsOther }] of Object.entries(CONDITIONS))
    if (readsOther && !scope.hasOther && key in entry.if)
      report.at('if', key).warn(`${scope.name} has no "other" to test. Remove it.`);
  return { ...ability, conditions: entry.if, ...toSignal(entry, scope, report) };
}

export function toTeamCombo(id: string, entry: z.output<typeof teamComboSchema>): TeamCombo {
  return { id, ...toLabels(entry, id), steps: entry.steps, multiplier: entry.multiplier };
}
