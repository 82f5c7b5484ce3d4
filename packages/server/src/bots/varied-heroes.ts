import type { Pack } from '@holdline/shared/content/pack';

/** The pack's heroes in turn from the `first`, one for each seat. Empty in a pack without heroes. */
export function variedHeroes(pack: Pack, seats: number, first = 0): string[] {
  const ids = Object.keys(pack.heroes);
  return Array.from({ length: seats }, (_, seat) => ids[(first + seat) % ids.length] ?? []).flat();
}
