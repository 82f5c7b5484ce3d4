/** Spaces, joiners, fillers, accents with no letter, and the blank Braille cell. */
const DRAWS_NOTHING = /^[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Control}\p{Format}\p{Mark}\u2800]*$/u;

export function isInvisible(name: string): boolean {
  return DRAWS_NOTHING.test(name);
}
