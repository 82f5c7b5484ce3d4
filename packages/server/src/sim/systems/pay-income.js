import { toSeconds } from '@holdline/shared/rules/time';
import { addCredits } from '../party.ts';
export function payIncome(world) {
    for (const commander of world.store.commanders)
        addCredits(world, commander, commander.income * toSeconds(1));
}
