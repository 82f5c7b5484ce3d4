import type { RecordedCommand } from '../campaign.ts';
import type { HeroPlay } from '../hero-orders.ts';

export type ServerKind = 'holdline' | 'textbook' | 'floor';

/** The patches that one client was sent over a stretch of time. */
export interface Recording {
  durationMs: number;
  frames: { atMs: number; bytes: Uint8Array }[];
}

export interface ServerOptions {
  kind: ServerKind;
  data: string;
  redis?: string;
  /** Rooms play the campaign level with these commands, instead of the standard battle. */
  campaign?: RecordedCommand[];
  /** Holdline only: serves the default pack, and matches start from their beginning. */
  unstaged?: boolean;
  /** Holdline only: a folder of more packs. */
  packs?: string;
  /** Holdline only: ten patches a second at any load. */
  fullRate?: boolean;
  /** Holdline only, on the standard battle: every system visits every entity on every tick. */
  alwaysAwake?: boolean;
  /** Holdline only, on the standard battle: each player has a hero, and gives it these orders. */
  heroes?: HeroPlay;
  /** Holdline only: how many seconds each match's spectators are behind. */
  delay?: number;
  /** The floor only: what to send, a recording for each room. */
  recordings?: Recording[];
}

export interface BenchServer {
  port: number;
  /** Plays a match to its end at once, and closes it. */
  finish?(code: string): Promise<void>;
}

/** Totals since the process began. */
export interface Usage {
  /** Of every thread, the store's included. */
  cpuMs: number;
  mainThreadMs: number;
  /** Simulation steps of all rooms together. */
  ticks: number;
  encodes: number;
  /** Encodes of a whole state. */
  fullEncodes: number;
}

/** After a full collection. */
export interface Memory {
  /** The main thread's heap, and the buffers outside it. */
  heapBytes: number;
  residentBytes: number;
}

export interface Calls {
  usage(): Usage;
  memory(): Memory;
  finish(code: string): Promise<void> | undefined;
}

/** Each kind of server adds to these. */
export const counters = { ticks: 0, encodes: 0, fullEncodes: 0 };
