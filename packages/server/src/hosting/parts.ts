import type { AddressLimiter } from '../http/address-limiter.ts';
import type { Log } from '../log.ts';
import type { Identity, Moderator } from '../match/people.ts';
import type { Cluster } from '../matchmaking/cluster/cluster.ts';
import type { Directory } from '../matchmaking/directory.ts';
import type { Metrics } from '../metrics.ts';
import type { Gate } from '../rooms/gate.ts';
import type { LocalRooms } from '../rooms/local-rooms.ts';
import type { PackRegistry } from '../rooms/pack-registry.ts';
import type { Archive } from '../store/archive.ts';
import type { RefuseOnFailure } from '../store/failures.ts';
import type { Store } from '../store/store.ts';
import type { Settings } from './settings.ts';

/** The parts of a running server, for the services that are built on top of its matches. */
export interface ServerParts {
  settings: Settings;
  log: Log;
  metrics: Metrics;
  limiter: AddressLimiter;
  store: Store;
  refuseOnFailure: RefuseOnFailure;
  archive: Archive;
  packs: PackRegistry;
  rooms: LocalRooms;
  directory: Directory;
  cluster: Cluster | null;
  moderator: Moderator;
  gate?: Gate;
  /** Throws `Refused` for somebody who is banned. */
  admit(identity: Identity): void;
  /** What an operator should look into. */
  listProblems(): string[];
}
