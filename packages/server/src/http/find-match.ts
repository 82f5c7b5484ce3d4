import type { Request } from 'express';
import type { Directory } from '../matchmaking/directory.ts';
import type { RoomRecord } from '../rooms/room-types.ts';
import type { AddressLimiter } from './address-limiter.ts';

/** Finds or restores the match whose code is in the path, within the caller's limits on guesses and restores. */
export function findOrRestoreMatch(
  directory: Directory,
  limiter: AddressLimiter,
  request: Request<{ code: string }>,
  token?: string,
): Promise<RoomRecord> {
  return limiter.guess(request, () =>
    directory.findOrRestore(request.params.code, (attempt) => limiter.countRestore(request, attempt), token),
  );
}
