import { lookup } from '@holdline/shared/content/pack';
import { firstHeroOf } from '@holdline/shared/rules/heroes';
import { heroClassOf } from '../sim/commands/read.ts';
import type { MatchContext } from './context.ts';
import type { Seat } from './snapshot.ts';

/** A rematch gets the server's current pack, which may have lost the hero that was chosen. */
function settledHero({ pack, world }: MatchContext, seat: Seat): string | undefined {
  return (world && heroClassOf(world, seat.index)) ?? lookup(pack.heroes, seat.hero)?.id;
}

/**
 * The hero that a seat has, or would start with. A bot that the host has not chosen for takes one that the party lacks.
 * It is empty in a pack without heroes.
 */
export function heroOfSeat(context: MatchContext, seat: Seat): string {
  const { pack, lobby } = context;
  if (firstHeroOf(pack) === '') return '';
  const settled = settledHero(context, seat);
  if (settled !== undefined || seat.holder !== 'bot') return settled ?? firstHeroOf(pack);
  const choosesLater = (other: Seat): boolean =>
    other.holder === 'bot' && other.index > seat.index && settledHero(context, other) === undefined;
  const taken = lobby.seats
    .filter((other) => other !== seat && !choosesLater(other))
    .map((other) => heroOfSeat(context, other));
  return Object.keys(pack.heroes).find((id) => !taken.includes(id)) ?? firstHeroOf(pack);
}
