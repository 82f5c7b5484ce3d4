import type { Ability } from '@holdline/shared/content/abilities';
import type { EnemyClass, Pack } from '@holdline/shared/content/pack';
import type { EntityState } from '@holdline/shared/state/entity-state';
import { phaseActions } from './facts/boss-actions.ts';

export interface Phases {
  /** The shares of max HP at which a phase begins, from the highest down. */
  thresholds: number[];
  /** From 1. */
  phase: number;
  /** The action that began this phase. */
  action?: Ability;
}

/** It reads only the state, so that a late joiner, a spectator and a replay all agree. */
export function phasesOf(
  pack: Pack,
  boss: EnemyClass,
  { health, healthMax, actions }: Pick<EntityState, 'health' | 'healthMax' | 'actions'>,
): Phases {
  const all = phaseActions(pack, boss);
  const thresholds = [...new Set(all.map(({ share }) => share))];
  // Healing doesn't undo an action that fires only once.
  const reached = all.findLast(
    ({ action, share }) =>
      health < share * healthMax || (action.once && (actions.get(action.tag)?.startTick ?? -1) >= 0),
  );
  return { thresholds, phase: reached ? thresholds.indexOf(reached.share) + 2 : 1, action: reached?.action };
}
