import type { Ability } from '@holdline/shared/content/abilities';
import { lookup, type EnemyClass, type Pack } from '@holdline/shared/content/pack';

function actionsOf(pack: Pack, own: readonly string[], statuses: readonly string[]): Ability[] {
  return [...own, ...statuses.flatMap((id) => lookup(pack.statuses, id)?.actions ?? [])].flatMap(
    (id) => lookup(pack.enemyActions, id) ?? [],
  );
}

/** The boss's actions that wait for its HP to fall, with those of the statuses that it is born with. */
export function phaseActions(pack: Pack, boss: EnemyClass): { action: Ability; share: number }[] {
  return actionsOf(pack, boss.actions, boss.effects)
    .map((action) => ({ action, share: action.conditions.hp_below ?? 0 }))
    .filter(({ action, share }) => share > 0 && share < 1 && action.trigger !== 'death')
    .sort((a, b) => b.share - a.share);
}

/** An enemy's signalled actions, with those that it gains from a status that it gives itself, as in a later phase. */
export function signalledActions(pack: Pack, enemy: EnemyClass): Ability[] {
  const all = new Set(actionsOf(pack, enemy.actions, enemy.effects));
  // The set grows as it is read.
  for (const { steps } of all) {
    const verbs = steps.flatMap(({ to, verbs }) => (to === 'self' ? verbs : []));
    const gained = verbs.flatMap((verb) => (verb.kind === 'effect' ? verb.status : []));
    for (const action of actionsOf(pack, [], gained)) all.add(action);
  }
  return [...all].filter(({ signal, interrupt }) => signal ?? interrupt);
}
