// Whom a step of a power or a skill would do any good to act on.
import type { Selector, Step, Verb } from '@holdline/shared/content/steps';
import { amountOf } from '@holdline/shared/rules/amount';
import { effectTag, matchesTags, StateTag } from '@holdline/shared/rules/tags';
import type { Enemy, Fighter, Turn, Unit } from '../api/turn.ts';
import { isBusy, isUp } from './activity.ts';
import { MAX_CONSIDERED, sample } from './sample.ts';

export function stepsToWeigh({ steps }: { steps: Step[] }): Step[] {
  return steps.slice(0, MAX_CONSIDERED.steps);
}

/** Whether it only pays the player, which is as good at one moment as at any other. */
export function isPayout({ verbs }: Step): boolean {
  return verbs.length > 0 && verbs.every(({ kind }) => kind === 'credits' || kind === 'rage');
}

export function carries({ actions }: Fighter, status: string): boolean {
  return actions.get(effectTag(status))?.running ?? false;
}

function harms(verb: Verb, enemy: Enemy): boolean {
  if (verb.kind === 'dispel') return carries(enemy, verb.status);
  return (verb.kind !== 'damage' && verb.kind !== 'shoot') || !enemy.tags.includes(StateTag.Invulnerable);
}

/** The enemies that the step could harm, wherever they are. */
export function foesFor({ enemies }: Turn<object>, to: Selector, verbs: readonly Verb[]): Enemy[] {
  return enemies.filter((enemy) => matchesTags(to, enemy.tags) && verbs.some((verb) => harms(verb, enemy)));
}

/** The units and heroes that the step could act on, wherever they are. */
export function friendsFor({ units, heroes, me }: Turn<object>, to: Selector): readonly Unit[] {
  const friends = [...heroes.filter(isUp), ...units].filter(
    (unit) => (to.who === 'allies' || unit.owner === me.seat) && matchesTags(to, unit.tags),
  );
  return sample(friends, MAX_CONSIDERED.units);
}

/** Healing waits for a wound of half its size, and most else for a fight. `atk` is the caster's. */
export function benefits(turn: Turn<object>, unit: Unit, verbs: readonly Verb[], atk: number): boolean {
  for (const verb of verbs) {
    if (verb.kind === 'dispel') return carries(unit, verb.status);
    if (verb.kind !== 'heal') continue;
    const amount = Math.min(amountOf(verb.amount, { atk, hpMax: unit.healthMax, hpLost: 0 }), unit.healthMax);
    return unit.healthMax - unit.health >= amount / 2;
  }
  return isBusy(turn, unit);
}
