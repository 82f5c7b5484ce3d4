import { definitionOf, stopAction } from './actions/component.ts';
import { landSwing } from './actions/swing.ts';
import { onHealthChanged } from './combat/health.ts';
import { Attribute } from './attributes/sets.ts';
import { isPawn } from './components.ts';
import type { World } from './world.ts';

/** The rules that answer events. They hold no state, so a restored world gets the same ones. */
export function connectReactions(world: World): void {
  const { events } = world;

  events.on('frameReached', ({ pawn, swing }) => landSwing(world, pawn, swing));
  events.on('animationFinished', ({ pawn, swing }) => stopAction(world, pawn, swing.tag));

  events.on('attributeChanged', (change) => {
    const owner = change.entity;
    if (!isPawn(owner)) return;
    if (change.tag === Attribute.Health) onHealthChanged(world, owner, change);
    for (const action of Object.values(owner.actions)) {
      definitionOf(world, action).onAttributeChanged?.({ world, owner, action }, change);
    }
  });

  events.on('block', ({ blocker, enemy: owner }) => {
    const commander = world.store.commander(blocker.seat);
    if (commander) commander.score.blocks++;
    for (const action of Object.values(owner.actions))
      definitionOf(world, action).onBlocked?.({ world, owner, action });
  });
}
