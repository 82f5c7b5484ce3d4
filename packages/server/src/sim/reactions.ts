import { INTERRUPTS } from './actions/abilities/signals.ts';
import { TRIGGERS } from './actions/abilities/triggers/registry.ts';
import { stopAction } from './actions/component.ts';
import { landSwing } from './actions/swing.ts';
import { Attribute } from './attributes/sets.ts';
import { CHALLENGE } from './challenge.ts';
import { onHealthChanged } from './combat/health.ts';
import type { Events, Listeners } from './events.ts';
import { addScore } from './party.ts';
import { Pawns } from './queries.ts';
import type { World } from './world.ts';

function onAttributeChanged(change: Events['attributeChanged'], world: World): void {
  const { tag, entity } = change;
  // A hero that is about to get up is not being healed.
  if (tag === Attribute.Health && Pawns.matches(entity) && entity.removal !== 'down')
    onHealthChanged(world, entity, change);
}

const RULES: Listeners = {
  frameReached: [({ pawn, swing }, world) => landSwing(world, pawn, swing)],
  animationFinished: [({ pawn, swing }, world) => stopAction(world, pawn, swing.tag)],
  attributeChanged: [onAttributeChanged],
  block: [({ blocker }, world) => addScore(world, blocker.seat, 'blocks', 1)],
};

/** All that runs on events: the rules, then the triggers. They hold no state, so every world shares them. */
export const REACTIONS: readonly Listeners[] = [
  RULES,
  INTERRUPTS,
  CHALLENGE,
  ...Object.values(TRIGGERS).map(({ listeners }) => listeners),
];
