export type ServerKind = 'ours' | 'textbook' | 'floor';

/** The patches that one client was sent over a stretch of time. */
export interface Recording {
  durationMs: number;
  frames: { atMs: number; bytes: Uint8Array }[];
}

export interface ServerOptions {
  kind: ServerKind;
  data: string;
  redis?: string;
  /** Ours only: serves the default pack, and stages nothing. */
  ordinary?: boolean;
  /** Ours only: ten patches a second, however many battles there are. */
  fullRate?: boolean;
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

/** Each kind of room adds its steps here. */
export const counters = { ticks: 0, encodes: 0 };
