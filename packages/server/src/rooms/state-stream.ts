import { Protocol, type Client } from '@colyseus/core';
import { Encoder, Reflection } from '@colyseus/schema';
import { MatchState } from '@holdline/shared/state/match-state';
import { encoderOf } from '../match/replication/state.ts';

/**
 * Every room encodes into this buffer, because an encoder's own is 16 KB and prints a warning each time that it grows.
 * The part that is never written uses no memory.
 */
const scratch = Buffer.alloc(32 * 1024 * 1024);

const reflection = Reflection.encode(new Encoder(new MatchState()));

/** The first byte of a message is its type. */
const BODY_OFFSET = 1;

/** Copies the encoded bytes, because a slow socket may still be holding the message when the buffer is reused. */
function toMessage(type: number, encoded: Uint8Array): Buffer {
  const message = Buffer.from(encoded);
  message[0] = type;
  return message;
}

/**
 * Encodes a match's state once, for all clients and for the replay. It replaces Colyseus's serializer, which discards
 * patches while nobody is connected, and sends a buffer that it then reuses.
 */
export class StateStream {
  private readonly encoder: Encoder<MatchState>;
  /** The clients that have received the full state, and so get the patches. */
  private readonly subscribers = new Set<Client>();

  constructor(
    state: MatchState,
    /** `message` is the patch as a client gets it. */
    private readonly onPatch: (patch: Uint8Array, message: Uint8Array) => void,
  ) {
    this.encoder = encoderOf(state);
    if (this.encoder.context.hasFilters)
      throw new Error('The state cannot have a .view() field: every client and the replay get the same patches');
  }

  /** The state's schema, for `Reflection.decode`. */
  handshake(): Uint8Array {
    return reflection;
  }

  /** A message with the whole state. Call `sendPatch` first, or the next patch would repeat the pending changes. */
  getFullState(): Uint8Array {
    return toMessage(Protocol.ROOM_STATE, this.encoder.encodeAll({ offset: BODY_OFFSET }, scratch));
  }

  subscribe(client: Client): void {
    this.subscribers.add(client);
  }

  /** Returns whether it was subscribed. */
  unsubscribe(client: Client): boolean {
    return this.subscribers.delete(client);
  }

  /** Sends the changes since the last patch, if there are any. */
  sendPatch(): void {
    if (!this.encoder.hasChanges) return;
    const message = toMessage(
      Protocol.ROOM_STATE_PATCH,
      this.encoder.encode({ offset: BODY_OFFSET }, undefined, scratch),
    );
    this.encoder.discardChanges();
    for (const client of this.subscribers) client.raw(message);
    this.onPatch(message.subarray(BODY_OFFSET), message);
  }
}
