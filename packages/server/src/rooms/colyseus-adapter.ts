// Every use of @colyseus/core's private API is in this file. The Colyseus packages are pinned to exact versions. When you
// upgrade them, first run colyseus-adapter.test.ts, and colyseus-redis.slow.test.ts for the two Redis subclasses.
import {
  matchMaker,
  Protocol,
  type Client,
  type IRoomCache,
  type MatchMakerDriver,
  type Presence,
  type Room,
} from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { decode } from '@colyseus/schema';
import { quietConsole, type Log } from '../log.ts';

/** The other bits of a frame's first byte are modifiers. */
const FRAME_CODE_MASK = 0x1f;
/** How to read a string's length, by its first byte. A short string has its length in that byte. */
const LENGTH_READERS: Record<number, typeof decode.uint8> = {
  0xd9: decode.uint8,
  0xda: decode.uint16,
  0xdb: decode.uint32,
};

/**
 * Starts the matchmaker without Colyseus's `Server`, which would serve matchmaking routes that skip our limits.
 * It runs standalone and without health checks, because the cluster has its own placement and heartbeat.
 */
export async function startMatchMaker(
  presence: Presence,
  driver: MatchMakerDriver,
  log: Log,
  publicAddress?: string,
): Promise<void> {
  // Colyseus prints an error for each malformed frame, which would let any client fill the disk.
  setLogger(quietConsole(log));
  await matchMaker.setup(presence, driver, publicAddress);
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.accept(true);
}

/** Call once every room has closed. Colyseus writes its counts on a timer, and only a reset clears that. */
export function stopMatchMaker(): void {
  matchMaker.stats.reset();
}

/** Call as a room closes. Colyseus would keep the room, and a timer, until each unused reservation had expired. */
export function dropReservations(room: Room): void {
  for (const [sessionId, timer] of Object.entries<NodeJS.Timeout>(room['_reservedSeatTimeouts'])) {
    clearTimeout(timer);
    delete room['_reservedSeatTimeouts'][sessionId];
    delete room['_reservedSeats'][sessionId];
  }
}

/**
 * Creates a room in this process. `matchMaker.createRoom` may choose another process, and would send it the options as
 * JSON. The record is the room's own, so it follows `setMetadata` and can be read while Redis is down.
 */
export async function createLocalRoom<LocalRoom extends Room>(
  name: string,
  options: object,
): Promise<{ room: LocalRoom; record: IRoomCache }> {
  const record = await matchMaker.handleCreateRoom(name, options);
  return { room: matchMaker.getLocalRoomById(record.roomId) as LocalRoom, record };
}

/** The decoder prints to the console for a type that is not UTF-8. Ours are ASCII, so any other byte becomes a `?`. */
function maskType(frame: Buffer): Buffer {
  const it = { offset: 1 };
  const code = (frame[0] ?? 0) & FRAME_CODE_MASK;
  if (code === Protocol.ROOM_REQUEST) decode.number(frame, it);
  else if (code !== Protocol.ROOM_DATA && code !== Protocol.ROOM_DATA_BYTES) return frame;
  if (!decode.stringCheck(frame, it)) return frame;
  const first = decode.uint8(frame, it);
  const length = LENGTH_READERS[first]?.(frame, it) ?? first & 0x1f;
  const end = Math.min(it.offset + length, frame.length);
  for (let index = it.offset; index < end; index++) if (frame.readUInt8(index) > 0x7f) frame.write('?', index);
  return frame;
}

/**
 * Passes each frame from a client to `intercept`, which calls `deliver` to let Colyseus handle it. Colyseus has no hook
 * for this, and some malformed frames make it throw, which would end the process.
 */
export function interceptFrames<RoomClient extends Client>(
  room: Room,
  intercept: (client: RoomClient, deliver: () => void) => void,
): void {
  const onMessage = room['_onMessage'].bind(room);
  room['_onMessage'] = (client: RoomClient, frame: Buffer): void =>
    intercept(client, () => onMessage(client, maskType(frame)));
}

/** Handles messages and requests of every type. Colyseus's own wildcard, `*`, does not receive requests. */
export function handleEveryType<RoomClient extends Client>(
  room: Room,
  handle: (client: RoomClient, type: string, payload: unknown) => unknown,
): void {
  const handlersOf = (_: unknown, type: string): unknown[] => [
    (client: RoomClient, payload: unknown) => handle(client, type, payload),
  ];
  room['onMessageEvents'].events = new Proxy({}, { get: handlersOf });
}

export interface StateSender {
  /** The state's schema, which a client gets as it connects. */
  handshake(): Uint8Array;
  /** The message with the whole state, which a client gets when it confirms its join. */
  getFullState(client: Client): Uint8Array;
}

/** Replaces the room's serializer with one that sends only the first state. The caller sends the patches. */
export function replaceSerializer(room: Room, sender: StateSender): void {
  room.setSerializer({ id: 'schema', ...sender, reset: () => undefined, applyPatches: () => false });
  // Colyseus sends the full state only if `state` is set, but setting it to a schema would restore its own serializer.
  room.state = {};
}
