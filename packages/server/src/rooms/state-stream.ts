import { Protocol, type Client, type Serializer } from '@colyseus/core';
import { Encoder, Reflection } from '@colyseus/schema';
import { MatchState } from '@holdline/shared/state/match-state';
import { ChangeLog, type Output } from '../match/delta/change-log.ts';
import type { Tracked } from '../match/delta/tracked.ts';
import { Audience, type Delivery } from './wire.ts';

/**
 * Every room encodes here and sends a copy. Colyseus's own serializer sends a view of a buffer that it then reuses,
 * which corrupts whatever is still queued for a slow socket. Pages that are never written cost no memory.
 */
const scratch = Buffer.alloc(32 * 1024 * 1024);

const reflection = Reflection.encode(new Encoder(new MatchState())).slice();

/** A protocol byte, and what `write` adds. */
function messageOf(protocol: number, write: (output: Output) => void): Buffer {
  const output = { bytes: scratch, offset: 1 };
  scratch[0] = protocol;
  write(output);
  if (output.offset > scratch.length) throw new Error(`The state is over ${scratch.length} bytes`);
  return scratch.subarray(0, output.offset);
}

/** Encodes a room's state once for all its clients, and for whoever records it. */
export class StateStream implements Serializer<Tracked<MatchState>> {
  readonly id = 'schema';
  private readonly audience = new Audience();
  private log!: ChangeLog;

  /** The patch is a view of the shared buffer, and lasts only until the next is encoded. */
  constructor(
    private readonly onPatch: (patch: Uint8Array) => void,
    private readonly beforeSubscribe: () => void = () => undefined,
  ) {}

  reset(state: Tracked<MatchState>): void {
    this.log = new ChangeLog(state);
  }

  /** The state's shape, for `Reflection.decode`. */
  handshake(): Uint8Array {
    return reflection;
  }

  /** A protocol byte, then the whole state. Later patches fit it only if none is pending, so flush the room first. */
  getFullState(client?: Client): Uint8Array {
    if (client) {
      this.beforeSubscribe();
      this.audience.add(client);
    }
    return Buffer.from(messageOf(Protocol.ROOM_STATE, (output) => this.log.writeFullState(output)));
  }

  unsubscribe(client: Client): void {
    this.audience.remove(client);
  }

  applyPatches(): boolean {
    return this.sendPatch('held');
  }

  sendPatch(delivery: Delivery): boolean {
    if (!this.log.hasChanges) return false;
    const message = messageOf(Protocol.ROOM_STATE_PATCH, (output) => this.log.writePatch(output));
    this.audience.broadcast(message, delivery);
    this.onPatch(message.subarray(1));
    return true;
  }
}
