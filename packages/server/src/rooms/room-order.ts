import type { IRoomCache } from '@colyseus/core';
import type { z } from 'zod';
import type { MatchListing } from '@holdline/shared/protocol/http';
import type { createOptionsSchema, joinOptionsSchema } from '@holdline/shared/protocol/joining';
import type { LoadedPack } from '../content/load-pack.ts';
import type { MatchSnapshot } from '../match/snapshot.ts';

export type MatchOptions = z.output<typeof createOptionsSchema>;
export type Entrant = z.output<typeof joinOptionsSchema>;

/** All that a room opens with. Only the server writes one: what a client sends never reaches `onCreate`. */
export interface RoomOrder {
  code: string;
  loaded: LoadedPack;
  /** A new match, the lobby of a rematch, or a saved match coming back. */
  start: { options: MatchOptions } | { rematch: MatchSnapshot } | { saved: MatchSnapshot };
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
