import { TRIGGERS } from './actions/abilities/triggers/registry.ts';
import { stopAction } from './actions/component.ts';
import { landSwing } from './actions/swing.ts';
import { Attribute } from './attributes/sets.ts';
import { onHealthChanged } from './combat/health.ts';
import type { Events, Listeners } from './events.ts';
import { commanderAt } from './party.ts';
import { Pawns } from './queries.ts';
import type { World } from './world.ts';

function onAttributeChanged(change: Events['attributeChanged'], world: World): void {
  if (change.tag === Attribute.Health && Pawns.matches(change.entity)) onHealthChanged(world, change.entity, change);
}

function scoreBlock({ blocker }: Events['block'], world: World): void {
  const player = commanderAt(world, blocker.seat);
  if (player) world.entities.set(player, 'score', { blocks: player.score.blocks + 1 });
}

const RULES: Listeners = {
  frameReached: [({ pawn, swing }, world) => landSwing(world, pawn, swing)],
  animationFinished: [({ pawn, swing }, world) => stopAction(world, pawn, swing.tag)],
  attributeChanged: [onAttributeChanged],
  block: [scoreBlock],
};

/** All that runs on events: the rules, then the triggers. They hold no state, so every world shares them. */
export const REACTIONS: readonly Listeners[] = [RULES, ...Object.values(TRIGGERS).map(({ listeners }) => listeners)];
