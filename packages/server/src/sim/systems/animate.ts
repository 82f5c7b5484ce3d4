import type { World } from '../world.ts';

export function animate(world: World): void {
  const { tick } = world.data;
  for (const pawn of world.store.pawns) {
    const { swing } = pawn;
    if (swing === null || pawn.removal !== null) continue;
    if (swing.eventTick !== null && tick >= swing.eventTick) {
      swing.eventTick = null;
      world.events.emit('frameReached', { pawn, swing });
    }
    if (tick >= swing.lastTick) world.events.emit('animationFinished', { pawn, swing });
  }
}
