import type { IRoomCache } from '@colyseus/core';
import type { z } from 'zod';
import type { createOptionsSchema } from '@holdline/shared/protocol/joining';
import type { LoadedPack } from '../content/load-pack.ts';
import type { Arrival } from '../match/joining.ts';
import type { MatchSettings, MatchSnapshot } from '../match/snapshot.ts';
import type { MatchView } from '../match/summary.ts';
import type { Lease } from '../store/backends/backend.ts';
import type { Restored } from '../store/saver.ts';

export type MatchOptions = z.output<typeof createOptionsSchema> & Pick<MatchSettings, 'tournament' | 'invite'>;
/** `auth` is there only if the server has a gate. */
export type JoinRequest = Arrival & { auth?: unknown };

/** What a room opens with. The server builds it: a client's options never reach `onCreate` directly. */
export interface RoomSpec {
  code: string;
  loaded: LoadedPack;
  /** The options of a new match, or the snapshot of a rematch's lobby or of a saved match. */
  start: { options: MatchOptions; packName: string } | { snapshot: MatchSnapshot };
  /** Present if the snapshot came from the store. */
  restored?: Restored & { lease: Lease };
}

/** A room as other nodes and the admin page see it. */
export interface RoomSummary extends MatchView {
  /** Only if its spectators are behind: what they have got to. It is null until they have seen anything. */
  delayed?: MatchView | null;
}

/** What anybody may be told of a match. */
export function publicViewOf(summary: RoomSummary): MatchView | null {
  return summary.delayed === undefined ? summary : summary.delayed;
}

/** Colyseus's record of a room, which says which node it is on. */
export type RoomRecord = IRoomCache<RoomSummary>;
