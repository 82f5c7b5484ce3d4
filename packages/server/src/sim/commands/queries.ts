import { required } from '@holdline/shared/content/pack';
import { unitWorth } from '@holdline/shared/rules/cost';
import type { Commander, Defender } from '../components.ts';
import { partyOf, unitsOf } from '../party.ts';
import type { World } from '../world.ts';

// What code outside the simulation may ask about a world. Nothing here changes it.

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
  const { Credits = 0, Rage = 0 } = world?.store.commander(seat)?.attributes ?? {};
  return { credits: Credits, rage: Rage };
}

export function scoreOf(world: World, seat: number): Commander['score'] {
  return world.store.commander(seat)?.score ?? { damage: 0, healing: 0, blocks: 0 };
}

export function keepHealthOf({ keep }: World): { homeHp: number; homeHpMax: number } {
  return { homeHp: keep.attributes.Health, homeHpMax: keep.attributes.HealthMax };
}

export function worthOfUnit({ rules, pack }: World, unit: Defender): number {
  return unitWorth(rules, required(pack.classes, unit.blueprint), unit.level, unit.rarity);
}

export function worthOfUnits(world: World, seat: number): number {
  return unitsOf(world, seat).reduce((total, unit) => total + worthOfUnit(world, unit), 0);
}

/** The seat's credits, plus the worth of its living units. */
export function worthOfSeat(world: World, seat: number): number {
  return resourcesOf(world, seat).credits + worthOfUnits(world, seat);
}
