import type { Entity } from './entity.ts';
import type { TeamComboState, WorldData } from './world.ts';

// Snapshot 5 scores rescues and combos, and keeps every seat that has made a step of a combo.

function migrateEntity(old: Entity): Entity {
  return old.score ? { ...old, score: { ...old.score, rescues: 0, combos: 0 } } : old;
}

/** Takes the world of a snapshot of version 4. */
export function migrateToHeroes(old: WorldData): WorldData {
  const combos = Object.entries(old.teamCombos).map(([id, state]): [string, TeamComboState] => {
    const { seat, ...progress } = state as TeamComboState & { seat: number };
    return [id, { ...progress, seats: [seat] }];
  });
  return { ...old, entities: old.entities.map(migrateEntity), teamCombos: Object.fromEntries(combos) };
}
