import type { Boon } from '@holdline/shared/content/boon';
import { lookup } from '@holdline/shared/content/pack';
import { effectTag, matchesTags } from '@holdline/shared/rules/tags';
import { boonsOf } from '../../boons.ts';
import { blueprintOf } from '../../pawns.ts';
import { Pawns, type Pawn } from '../../queries.ts';
import type { World } from '../../world.ts';
import { addAction, getAction, removeAction, runningStatuses } from '../component.ts';
import { DefinitionKey } from '../definition.ts';

export function boonsCarriedBy(world: World, pawn: Pawn): Boon[] {
  const { tags } = blueprintOf(world, pawn);
  const own = pawn.defender ? boonsOf(world, pawn.seat) : [];
  return boonsOf(world).filter((boon) => {
    const { carriers } = boon;
    if (!carriers || !matchesTags(carriers, tags)) return false;
    if (carriers.who === 'own_units') return own.includes(boon);
    return carriers.who === (pawn.defender ? 'allies' : 'foes');
  });
}

/**
 * Gives a pawn the boons that it should carry and no others. Call it as it enters play, or changes class or owner.
 * Those in `given` are not given again, or a shield that it has spent would be refilled.
 */
export function updateBoons(world: World, pawn: Pawn, given: readonly Boon[] = []): void {
  if (!world.data.settings.stage) return;
  const wanted = boonsCarriedBy(world, pawn);
  for (const { status } of runningStatuses(world, pawn)) {
    const boon = lookup(world.pack.boons, status.id);
    if (boon && !wanted.includes(boon)) removeAction(world, pawn, effectTag(boon.id));
  }
  for (const { id } of wanted.filter((boon) => !given.includes(boon)))
    if (!pawn.removal && !getAction(pawn, effectTag(id))) addAction(world, pawn, DefinitionKey.status(id));
}

/** Call it when a player joins or leaves. `before` is the party's boons until then. */
export function updateAllBoons(world: World, before: readonly Boon[]): void {
  if (world.data.settings.stage) for (const pawn of [...world.entities.query(Pawns)]) updateBoons(world, pawn, before);
}
