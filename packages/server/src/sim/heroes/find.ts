import { findPawn } from '../pawns.ts';
import { Heroes, type HeroPawn, type Pawn } from '../queries.ts';
import type { World } from '../world.ts';

/** In id order, since a restored world doesn't know who fell first. */
export function fallenHeroes({ entities }: World): HeroPawn[] {
  return entities.removed
    .filter((gone): gone is HeroPawn => gone.removal === 'down' && Heroes.matches(gone))
    .sort((a, b) => a.id - b.id);
}

/** The hero of this seat, which may be down. */
export function heroOf(world: World, seat: number): HeroPawn | undefined {
  for (const hero of world.entities.query(Heroes)) if (hero.seat === seat) return hero;
  return world.entities.removed.length > 0 ? fallenHeroes(world).find((hero) => hero.seat === seat) : undefined;
}

/** Like `findPawn`, but it finds a hero that is down too. */
export function findPawnOrFallen(world: World, id: number): Pawn | undefined {
  return findPawn(world, id) ?? fallenHeroes(world).find((hero) => hero.id === id);
}
