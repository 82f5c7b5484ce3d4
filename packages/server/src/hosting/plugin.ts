import type { Router } from 'express';
import type { Pack } from '@holdline/shared/content/pack';
import type { AssetId } from '@holdline/shared/content/sprite';
import type { Gate } from '../http/gate.ts';
import type { RedisClient } from '../redis-client.ts';
import type { MatchRoom } from '../rooms/match-room.ts';
import type { RoomObserver } from '../rooms/observer.ts';
import type { Peers } from './cluster/peers.ts';
import type { LocalRooms } from './local-rooms.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import type { PackShelf } from './pack-shelf.ts';
import type { Settings } from './settings.ts';

/** The parts of one server process. */
export interface ServerParts {
  settings: Settings;
  log: Log;
  metrics: Metrics;
  packs: PackShelf;
  rooms: LocalRooms;
  gate: Gate;
  /** Null unless in a cluster. While Redis is away its commands fail at once, and it reconnects by itself. */
  redis: RedisClient | null;
  /** None, unless in a cluster. */
  peers: Peers;
  plugins: ServerPlugin[];
}

/** What outlives rooms, such as saving and recording, attaches here. */
export interface ServerPlugin {
  /** Tried before the client's files. A route refuses by throwing `Refused`. */
  routes?: Router;
  /** Called as each room opens, before anyone can join it. Throwing `Refused` keeps it from opening. */
  observe?(room: MatchRoom): RoomObserver | Promise<RoomObserver>;
  /** Whether a match that isn't live has this code, which a new one then avoids. */
  knowsCode?(code: string): Promise<boolean>;
  /**
   * Brings a match that no live node lists back, with `rooms.open`, or waits until `isLive`. False if unknown.
   * One that has ended comes back only for the token of one of its seats.
   */
  wake?(code: string, isLive: () => Promise<boolean>, token?: string): Promise<boolean>;
  /** Packs and files that only saved matches and replays still use. */
  findPack?(hash: string): Promise<Pack | null>;
  findAsset?(id: AssetId): Promise<Uint8Array | null>;
  /** Anything here is shown by `/readyz`, which then answers 503. */
  problems?(): string[];
  /** Called at shutdown, once every room has closed and its observer has finished. */
  stop?(): void | Promise<void>;
}

/** The first thing that a plugin finds. */
export async function askPlugins<Found>(
  plugins: ServerPlugin[],
  ask: (plugin: ServerPlugin) => Promise<Found> | undefined,
): Promise<Found | null> {
  for (const plugin of plugins) {
    const found = await ask(plugin);
    if (found) return found;
  }
  return null;
}
