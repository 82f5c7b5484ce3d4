import { Protocol, type Client, type Serializer } from '@colyseus/core';
import { Encoder, Reflection } from '@colyseus/schema';
import type { MatchState } from '@holdline/shared/state/match-state';
import { broadcast } from './wire.ts';

/**
 * Every room encodes here and sends a copy. Colyseus's own serializer sends a view of a buffer that it then reuses,
 * which corrupts whatever is still queued for a slow socket. Pages that are never written cost no memory.
 */
const scratch = Buffer.alloc(32 * 1024 * 1024);

let sharedReflection: Uint8Array | undefined;

/** Encodes a room's state once for all its clients, and for whoever records it. */
export class StateStream implements Serializer<MatchState> {
  readonly id = 'schema';
  private encoder!: Encoder<MatchState>;

  /** The patch is a view of the shared buffer, and lasts only until the next is encoded. */
  constructor(private readonly onPatch: (patch: Uint8Array) => void) {}

  reset(state: MatchState): void {
    this.encoder = new Encoder(state);
  }

  /** The state's shape, for `Reflection.decode`. */
  handshake(): Uint8Array {
    return (sharedReflection ??= Reflection.encode(this.encoder).slice());
  }

  /** A protocol byte, then the whole state. Later patches fit it only if none is pending, so flush the room first. */
  getFullState(): Uint8Array {
    scratch[0] = Protocol.ROOM_STATE;
    return Buffer.from(this.encoder.encodeAll({ offset: 1 }, scratch));
  }

  applyPatches(clients: Client[]): boolean {
    if (!this.encoder.hasChanges) return false;
    scratch[0] = Protocol.ROOM_STATE_PATCH;
    const message = this.encoder.encode({ offset: 1 }, undefined, scratch);
    this.encoder.discardChanges();
    broadcast(clients, message);
    this.onPatch(message.subarray(1));
    return true;
  }
}
