import type { LocalRooms } from '../rooms/local-rooms.ts';
import type { Sanction, Sanctions } from './sanctions.ts';

/** Longer than a reservation lasts. Somebody who got one just before their ban connects without another check. */
const SECOND_SWEEP_MS = 20_000;

/** Removes people from this node's matches as soon as it learns of their ban. */
export function expelBanned(sanctions: Sanctions, rooms: LocalRooms): void {
  const sweep = ({ id, identity }: Sanction): void => {
    if (sanctions.get(id)) for (const room of rooms.all()) room.expelBanned(identity);
  };
  sanctions.onAdded = (sanction) => {
    if (sanction.kind !== 'ban') return;
    sweep(sanction);
    setTimeout(sweep, SECOND_SWEEP_MS, sanction).unref();
  };
}
