/** However high the defence, this share of an attack gets through. */
const LEAST_DAMAGE_SHARE = 0.1;

export function physicalDamage(atk: number, def: number): number {
  return Math.max(atk - def, LEAST_DAMAGE_SHARE * atk);
}
