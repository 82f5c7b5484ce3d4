import type { Point } from '@holdline/shared/content/level';
import type { Selector, Who } from '@holdline/shared/content/steps';
import { matchesTags } from '@holdline/shared/rules/tags';
import { best, ranked } from '../../combat/priority.ts';
import { otherSide, pawnsOn } from '../../pawns.ts';
import type { Pawn } from '../../queries.ts';
import { Work } from '../../work-budget.ts';
import type { Cast } from './cast.ts';

/** In id order. Without a radius it is the whole map. */
export function pawnsAround({ world, side, source }: Cast, who: Who, centre: Point | null, radius?: number): Pawn[] {
  const query = pawnsOn(who === 'foes' ? otherSide(side) : side);
  const found =
    radius === undefined ? [...world.entities.query(query)] : centre ? world.space.within(query, centre, radius) : [];
  return who === 'own_units' ? found.filter((pawn) => pawn.seat === source.seat) : found;
}

export function centreOf({ self, otherAt, pointer }: Cast, { around }: Selector): Point | null {
  if (around === 'self') return self?.position ?? null;
  return around === 'other' ? otherAt : pointer;
}

function candidates(cast: Cast, selector: Selector, centre: Point | null): Pawn[] {
  const { who, radius, except } = selector;
  const leftOut = except && cast[except];
  return pawnsAround(cast, who, centre, radius).filter((pawn) => {
    cast.world.budget.spend(Work.item * (1 + pawn.tags.length));
    return pawn !== leftOut && matchesTags(selector, pawn.tags);
  });
}

function chainFrom(cast: Cast, selector: Selector, start: Point | null): Pawn[] {
  const links = new Set<Pawn>();
  for (let centre = start; links.size < (selector.count ?? Infinity);) {
    const fresh = candidates(cast, selector, centre).filter((pawn) => !links.has(pawn));
    const next = best(cast.world, selector.by, centre, fresh);
    if (!next) break;
    links.add(next);
    centre = next.position;
  }
  return [...links];
}

/** In id order, or in the order of their choosing if it has a `count` or a `chain`. */
export function select(cast: Cast, selector: Selector): Pawn[] {
  const centre = centreOf(cast, selector);
  if (selector.chain !== undefined) return chainFrom(cast, selector, centre);
  const found = candidates(cast, selector, centre);
  return selector.count === undefined ? found : ranked(cast.world, selector.by, centre, found).slice(0, selector.count);
}
