import type { Ability, TeamCombo } from '@holdline/shared/content/abilities';
import { lookup, type Pack } from '@holdline/shared/content/pack';
import { powersOf } from '@holdline/shared/rules/heroes';

// Who can take part in a team combo depends on the heroes in the party.

interface Member {
  heroClass: string;
}

export function hasPower(pack: Pack, { heroClass }: Member, power: string): boolean {
  return powersOf(pack, heroClass).some(({ id }) => id === power);
}

/**
 * Finds a member for each step, with nobody making two in a row, and with `me` making at least one.
 * Returns null if the party can't make the combo that way.
 */
export function castOf<Who extends Member>(
  pack: Pack,
  { steps }: TeamCombo,
  me: Who,
  others: readonly Who[],
): Who[] | null {
  // One cast is kept for each member who can make the latest step, and one that has `me` in it is preferred.
  let casts: Who[][] = [[]];
  for (const { power } of steps) {
    const before = casts;
    casts = [me, ...others]
      .filter((member) => hasPower(pack, member, power))
      .flatMap((member) => {
        const open = before.filter((cast) => cast.at(-1) !== member);
        const best = open.find((cast) => cast.includes(me)) ?? open[0];
        return best ? [[...best, member]] : [];
      });
  }
  return casts.find((cast) => cast.includes(me)) ?? null;
}

/** The combos that a power is part of. Those that need a hero that nobody has are left out. */
export function combosUsing(pack: Pack, power: Ability, party: readonly Member[]): TeamCombo[] {
  const isInParty = (step: { power: string }): boolean => party.some((member) => hasPower(pack, member, step.power));
  return Object.values(pack.teamCombos).filter(
    ({ steps }) => steps.some((step) => step.power === power.id) && steps.every(isInParty),
  );
}

/** The powers with which `opener` can begin a combo that `mate` would answer. */
export function openingsFor(pack: Pack, opener: Member, mate: Member): Ability[] {
  const firsts = Object.values(pack.teamCombos).flatMap(({ steps: [first, second] }) =>
    first && second && hasPower(pack, opener, first.power) && hasPower(pack, mate, second.power) ? first.power : [],
  );
  return [...new Set(firsts)].flatMap((id) => lookup(pack.powers, id) ?? []);
}
