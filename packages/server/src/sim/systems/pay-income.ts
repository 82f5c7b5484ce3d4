import { toSeconds } from '@holdline/shared/rules/time';
import { addCredits } from '../party.ts';
import { Commanders } from '../queries.ts';
import type { World } from '../world.ts';

export function payIncome(world: World): void {
  for (const player of world.entities.query(Commanders))
    addCredits(world, player, player.commander.income * toSeconds(1));
}
