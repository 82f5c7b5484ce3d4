import { refuse } from '@holdline/shared/protocol/answers';
import { PROTOCOL_VERSION, ROOM_NAME } from '@holdline/shared/protocol/constants';
import type { CreateOptions, JoinOptions } from '@holdline/shared/protocol/joining';
import type { Messages, MessageType } from '@holdline/shared/protocol/messages';
import type { Requester, Seating } from '@holdline/shared/protocol/requests';
import type { MatchState } from '@holdline/shared/state/match-state';
import { Client, CloseCode, type Room } from 'colyseus.js';
import { wake } from './api.ts';
import { deadlineSignal, setDeadline } from './deadline.ts';
import { JoinFailure } from './failure.ts';
import { baseUrl } from './urls.ts';

const STEP_TIMEOUT_MS = 8000;
const REQUEST_TIMEOUT_MS = 10_000;
/** The longest that a timer can wait. The SDK's own timeout would count the time that the page was frozen. */
const NEVER_MS = 2 ** 31 - 1;

export type ConnectionEvent =
  | { type: 'patch' }
  | { type: 'closed' }
  | { [Type in MessageType]: { type: Type; message: Messages[Type] } }[MessageType];

/** One socket to a match's room, with the state and the seat already known. */
export interface Connection {
  readonly code: string;
  readonly state: MatchState;
  readonly seating: Seating;
  readonly clock: { tick: number; rate: number; roundTripMs: number };
  /** Never rejects. */
  readonly request: Requester;
  /** Replaces the listener. The first one is also told what happened before it came. */
  listen(listener: (event: ConnectionEvent) => void): void;
  /** Pending requests answer `unavailable` at once. `forGood` tells the server not to wait for a return. */
  close(forGood?: boolean): void;
}

export function createConnection(options: CreateOptions & JoinOptions): Promise<Connection> {
  return open((client) => client.create(ROOM_NAME, { ...options, protocol: PROTOCOL_VERSION }));
}

export async function joinConnection(code: string, options: JoinOptions): Promise<Connection> {
  await wake(code, options.token);
  return open((client) => client.joinById(code, { ...options, protocol: PROTOCOL_VERSION }));
}

/** Gives up on a join that hangs. Were it to go through later, it would take the seat from a newer link. */
class ClientWithTimeout extends Client {
  constructor() {
    super(baseUrl(), { fetchFn: (url, init) => fetch(url, { ...init, signal: deadlineSignal(STEP_TIMEOUT_MS) }) });
  }

  protected override createRoom<State>(name: string): Room<unknown, State> {
    const room = super.createRoom(name) as Room<unknown, State>;
    // The SDK's reconnection holds a socket's place; ours reclaims a seat, even from another process.
    room.reconnection.enabled = false;
    room.onStateChange(setDeadline(() => forceClose(room), STEP_TIMEOUT_MS));
    return room;
  }
}

/** With this code the SDK ends the room at once. With any other it waits for a server that may never answer. */
function forceClose(room: Room): void {
  // The decoder is about to be cleared, and a late patch would make no sense to it.
  room.connection.events.onmessage = () => {};
  room.connection.close(CloseCode.MAY_TRY_RECONNECT);
}

function requesterOn(room: Room): Requester {
  return (type, payload) =>
    new Promise((resolve) => {
      const giveUp = (): void => resolve(refuse('unavailable'));
      const cancel = setDeadline(giveUp, REQUEST_TIMEOUT_MS);
      void room.request(type, payload, { timeout: NEVER_MS }).then(resolve, giveUp).finally(cancel);
    });
}

async function open(enter: (client: Client) => Promise<Room>): Promise<Connection> {
  const room = await enter(new ClientWithTimeout());
  const backlog: ConnectionEvent[] = [];
  let listener = (event: ConnectionEvent): void => void backlog.push(event);
  room.onMessage('*', (type, message) => listener({ type, message } as ConnectionEvent));
  room.onStateChange(() => listener({ type: 'patch' }));
  room.onLeave(() => listener({ type: 'closed' }));

  const request = requesterOn(room);
  await new Promise((resolve) => {
    // Never `once`: as the SDK removes such a listener, it skips another.
    room.onStateChange(resolve);
    room.onLeave(resolve);
  });
  const sentAtMs = performance.now();
  const [seating, clock] = await Promise.all([request('seat'), request('clock')]);
  if (!seating.ok || !clock.ok) {
    forceClose(room);
    throw new JoinFailure('unreachable');
  }

  return {
    code: room.roomId,
    state: room.state as MatchState,
    seating,
    clock: { ...clock, roundTripMs: performance.now() - sentAtMs },
    request,
    listen(next) {
      listener = next;
      for (const event of backlog.splice(0)) listener(event);
    },
    close(forGood = false) {
      listener = () => {};
      if (forGood && room.connection.isOpen) void room.leave();
      else forceClose(room);
    },
  };
}
