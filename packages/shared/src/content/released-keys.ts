import type { Ability, Status } from './abilities.ts';
import type { Blueprint } from './pack.ts';
import type { BlowVerb, Step, Target, Verb } from './steps.ts';

// Reads the keys that are older than `do` as steps. The loader and the upgrade of stored packs both use it, and the
// simulation reads only the steps.

type AbilityKeys = Pick<
  Ability,
  'behaviour' | 'trigger' | 'targets' | 'radius' | 'damage' | 'heal' | 'effect' | 'projectile' | 'atkFactor'
>;

function targetOf({ targets, radius, trigger }: AbilityKeys): Target {
  if (targets === 'self') return 'self';
  return { who: targets, around: trigger === null ? 'pointer' : 'self', by: 'nearest', ...(radius > 0 && { radius }) };
}

export function abilityStep(keys: AbilityKeys): Step {
  const { behaviour, projectile, atkFactor, damage, heal, effect } = keys;
  if (behaviour === 'shot' && projectile !== null)
    return { to: 'pointer', verbs: [{ kind: 'shoot', projectile, amount: { atk: atkFactor }, onHit: true }] };
  const verbs: Verb[] = [];
  if (damage > 0) verbs.push({ kind: 'damage', amount: { base: damage } });
  if (heal > 0) verbs.push({ kind: 'heal', amount: { base: heal } });
  if (effect !== null) verbs.push({ kind: 'effect', status: effect });
  return { to: targetOf(keys), verbs };
}

export function statusSteps(keys: Pick<Status, 'damage' | 'heal' | 'reflect'>): Pick<Status, 'onPeriod' | 'onWound'> {
  const { damage, heal, reflect } = keys;
  const periodic: Verb[] = [];
  if (damage > 0) periodic.push({ kind: 'damage', amount: { base: damage }, type: 'pure' });
  if (heal > 0) periodic.push({ kind: 'heal', amount: { base: heal } });
  const reflected: Verb = { kind: 'damage', amount: { hpLost: reflect }, type: 'pure' };
  return {
    onPeriod: periodic.map((verb) => ({ to: 'self', verbs: [verb] })),
    onWound: reflect > 0 ? [{ to: 'other', verbs: [reflected] }] : [],
  };
}

export function effectVerbs(statuses: readonly string[]): BlowVerb[] {
  return statuses.map((status) => ({ kind: 'effect', status }));
}

export function attackVerbs({ damageType, onHit }: Pick<Blueprint, 'damageType' | 'onHit'>): BlowVerb[] {
  return [{ kind: 'damage', amount: { atk: 1 }, type: damageType }, ...effectVerbs(onHit)];
}
