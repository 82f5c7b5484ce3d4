import { notifyActions, stopAction } from './actions/component.ts';
import { landSwing } from './actions/swing.ts';
import { Attribute } from './attributes/sets.ts';
import { onHealthChanged } from './combat/health.ts';
import type { Events, Listeners } from './events.ts';
import { commanderAt } from './party.ts';
import { Pawns } from './queries.ts';
import type { World } from './world.ts';

function onAttributeChanged(change: Events['attributeChanged'], world: World): void {
  const { entity } = change;
  if (!Pawns.matches(entity)) return;
  if (change.tag === Attribute.Health) onHealthChanged(world, entity, change);
  notifyActions(world, entity, (definition, context) => definition.onAttributeChanged?.(context, change));
}

function onBlock({ blocker, enemy }: Events['block'], world: World): void {
  const player = commanderAt(world, blocker.seat);
  if (player) world.entities.set(player, 'score', { blocks: player.score.blocks + 1 });
  notifyActions(world, enemy, (definition, context) => definition.onBlocked?.(context));
}

/** The rules that run on events. They hold no state, so every world shares them, a restored one too. */
export const REACTIONS: Listeners = {
  frameReached: [({ pawn, swing }, world) => landSwing(world, pawn, swing)],
  animationFinished: [({ pawn, swing }, world) => stopAction(world, pawn, swing.tag)],
  attributeChanged: [onAttributeChanged],
  block: [onBlock],
};
