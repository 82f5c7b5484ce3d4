import type { Commander } from '../queries.ts';
import { heroOf } from '../heroes/find.ts';
import { commanderAt, partyOf, placedUnitsOf, worthOfUnit } from '../party.ts';
import { newScore } from '../prefabs/commander.ts';
import type { World } from '../world.ts';

// What code outside the simulation may ask about a world. Nothing here changes it.

export { challengeCountOf } from '../challenge.ts';
export { newScore };
export { canBeginWave } from '../waves.ts';

export interface Resources {
  credits: number;
  rage: number;
}

/** The seats that have a commander. */
export function seatsInPlay(world: World): number[] {
  return partyOf(world).map((commander) => commander.seat);
}

export function resourcesOf(world: World | null, seat: number): Resources {
  const commander = world && commanderAt(world, seat);
  return { credits: commander?.attributes.Credits.value ?? 0, rage: commander?.attributes.Rage.value ?? 0 };
}

export function scoreOf(world: World, seat: number): Commander['score'] {
  return commanderAt(world, seat)?.score ?? newScore();
}

export function keepHealthOf({ keep }: World): { homeHp: number; homeHpMax: number } {
  return { homeHp: keep.attributes.Health.value, homeHpMax: keep.attributes.HealthMax.value };
}

export function worthOfUnits(world: World, seat: number): number {
  return placedUnitsOf(world, seat).reduce((total, unit) => total + worthOfUnit(world, unit), 0);
}

/** The seat's credits, plus the worth of its living units. */
export function worthOfSeat(world: World, seat: number): number {
  return resourcesOf(world, seat).credits + worthOfUnits(world, seat);
}

/** The pack's id for the seat's hero, if it has one. */
export function heroClassOf(world: World, seat: number): string | undefined {
  return heroOf(world, seat)?.blueprint;
}
