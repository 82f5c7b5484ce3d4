import type { IRoomCache } from '@colyseus/core';
import type { z } from 'zod';
import type { MatchListing } from '@holdline/shared/protocol/http';
import type { createOptionsSchema, joinOptionsSchema } from '@holdline/shared/protocol/joining';
import type { LoadedPack } from '../content/load-pack.ts';
import type { MatchSnapshot } from '../match/snapshot.ts';
import type { Lease } from '../store/backends/backend.ts';
import type { Restored } from '../store/saver.ts';

export type MatchOptions = z.output<typeof createOptionsSchema>;
export type JoinRequest = z.output<typeof joinOptionsSchema>;

/** What a room opens with. The server builds it: a client's options never reach `onCreate` directly. */
export interface RoomSpec {
  code: string;
  loaded: LoadedPack;
  /** The options of a new match, or the snapshot of a rematch's lobby or of a saved match. */
  start: { options: MatchOptions } | { snapshot: MatchSnapshot };
  /** Present if the snapshot came from the store. */
  restored?: Restored & { lease: Lease };
}

/** A room as other nodes and the admin page see it. */
export interface RoomSummary {
  listing: MatchListing;
  isPublic: boolean;
  botsOnly: boolean;
  connectedPlayers: number;
}

/** Colyseus's record of a room, which says which node it is on. */
export type RoomRecord = IRoomCache<RoomSummary>;
