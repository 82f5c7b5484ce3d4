import { toSeconds } from '@holdline/shared/rules/time';
import { addCredits } from '../party.ts';
import type { World } from '../world.ts';

export function payIncome(world: World): void {
  for (const commander of world.store.commanders) addCredits(world, commander, commander.income * toSeconds(1));
}
