import { applyAttributeChange } from '../attributes/change.ts';
import { Attribute } from '../attributes/sets.ts';
import type { Removal } from '../entity.ts';
import { refreshIncomes } from '../party.ts';
import { Blockables, Blockers, type Pawn } from '../queries.ts';
import type { World } from '../world.ts';
import { endBlock } from './blocking.ts';

/** Takes a pawn out of play, once, and ends every block that it was part of. */
export function removePawn(world: World, pawn: Pawn, removal: Removal): void {
  if (pawn.removal !== null) return;
  world.entities.remove(pawn, removal);
  world.events.emit('removed', { pawn, removal });

  if (Blockers.matches(pawn)) {
    for (const id of pawn.blocker.enemies) {
      const enemy = world.entities.get(Blockables, id);
      if (enemy) endBlock(world, enemy, pawn);
    }
  }
  if (Blockables.matches(pawn)) endBlock(world, pawn);
  if (pawn.defender) refreshIncomes(world);
  if (pawn.enemy && removal === 'death') world.data.kills++;
  if (pawn.enemy && removal === 'leak') {
    world.data.leaks++;
    applyAttributeChange(world, world.keep, Attribute.Health, -1, pawn, 'AddBase');
  }
}
