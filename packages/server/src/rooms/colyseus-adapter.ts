// Every use of @colyseus/core's private API is in this file. The Colyseus packages are pinned to exact versions. When you
// upgrade them, first run colyseus-adapter.test.ts, and colyseus-redis.slow.test.ts for the two Redis subclasses.
import {
  matchMaker,
  type Client,
  type IRoomCache,
  type MatchMakerDriver,
  type Presence,
  type Room,
} from '@colyseus/core';

/**
 * Starts the matchmaker without Colyseus's `Server`, which would serve matchmaking routes that skip our limits.
 * It runs standalone and without health checks, because the cluster has its own placement and heartbeat.
 */
export async function startMatchMaker(
  presence: Presence,
  driver: MatchMakerDriver,
  publicAddress?: string,
): Promise<void> {
  await matchMaker.setup(presence, driver, publicAddress);
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.accept(true);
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

/**
 * Passes each frame from a client to `intercept`, which calls `deliver` to let Colyseus handle it. Colyseus has no hook
 * for this, and some malformed frames make it throw, which would end the process.
 */
export function interceptFrames<RoomClient extends Client>(
  room: Room,
  intercept: (client: RoomClient, deliver: () => void) => void,
): void {
  const onMessage = room['_onMessage'].bind(room);
  room['_onMessage'] = (client: RoomClient, frame: Buffer): void => intercept(client, () => onMessage(client, frame));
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
