import { awake, NEVER, sleepingQuery } from '../ecs/sleeping.ts';
import { Attackers } from '../queries.ts';
import type { World } from '../world.ts';

const Swinging = sleepingQuery(Attackers, ({ attacker: { swing } }) => swing?.eventTick ?? swing?.lastTick ?? NEVER);

/** Plays each swing's animation. `reactions.ts` lands the blow and ends the action on these two events. */
export function animate(world: World): void {
  const { tick } = world.data;
  for (const pawn of awake(world, Swinging)) {
    const { swing } = pawn.attacker;
    if (!swing) continue;
    if (swing.eventTick !== null && tick >= swing.eventTick) {
      world.entities.set(pawn, 'attacker', { swing: { ...swing, eventTick: null } });
      world.events.emit('frameReached', { pawn, swing });
    }
    if (tick >= swing.lastTick) world.events.emit('animationFinished', { pawn, swing });
  }
}
