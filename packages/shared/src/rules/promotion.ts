import { lookup, type Pack, type UnitClass } from '../content/pack.ts';

/**
 * The class that a unit would become, if it is at the highest level and that is one of its promotions. It pays that
 * class's `cost`, whatever its rarity. Clients run this too, before they predict.
 */
export function promotionTo(
  pack: Pack,
  unit: { class: string; level: number },
  classId: string,
): UnitClass | undefined {
  const isOffered = lookup(pack.classes, unit.class)?.promotions.includes(classId);
  return isOffered && unit.level >= pack.rules.maxLevel ? lookup(pack.classes, classId) : undefined;
}

/** These classes, and all that they can become. */
export function withPromotions(pack: Pack, classes: UnitClass[]): UnitClass[] {
  const all = new Set(classes);
  // The set grows as it is read.
  for (const { promotions } of all)
    for (const to of promotions.flatMap((id) => lookup(pack.classes, id) ?? [])) all.add(to);
  return [...all];
}
