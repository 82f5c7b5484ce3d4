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
/** The longest delay that a timer allows. It disables the SDK's timeout, which would count time spent frozen. */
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
  /** Sends a request. The promise never rejects. */
  readonly request: Requester;
  /** Replaces the listener. The first listener also receives the events that were queued before it was set. */
  listen(listener: (event: ConnectionEvent) => void): void;
  /**
   * Closes the socket, and pending requests answer `unavailable`. With `permanently`, the server doesn't await a rejoin.
   */
  close(permanently?: boolean): void;
}

export function createConnection(options: CreateOptions & JoinOptions): Promise<Connection> {
  return open((client) => client.create(ROOM_NAME, { ...options, protocol: PROTOCOL_VERSION }));
}

export async function joinConnection(code: string, options: JoinOptions): Promise<Connection> {
  await wake(code, options.token);
  return open((client) => client.joinById(code, { ...options, protocol: PROTOCOL_VERSION }));
}

/** Aborts a join that hangs. If it succeeded later, it would take the seat from a newer connection. */
class ClientWithTimeout extends Client {
  constructor() {
    super(baseUrl(), { fetchFn: (url, init) => fetch(url, { ...init, signal: deadlineSignal(STEP_TIMEOUT_MS) }) });
  }

  protected override createRoom<State>(name: string): Room<unknown, State> {
    const room = super.createRoom(name) as Room<unknown, State>;
    // The SDK's reconnection resumes a socket. We rejoin with the seat's token, which also works on another process.
    room.reconnection.enabled = false;
    room.onStateChange(setDeadline(() => forceClose(room), STEP_TIMEOUT_MS));
    return room;
  }
}

/** Closes with the one code that makes the SDK leave at once. With any other, it waits for the server's reply. */
function forceClose(room: Room): void {
  // Late patches are ignored, because the decoder is about to be cleared.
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
    // `once` is avoided: the SDK skips the next listener when it removes a `once` listener.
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
    close(permanently = false) {
      listener = () => {};
      if (permanently && room.connection.isOpen) void room.leave();
      else forceClose(room);
    },
  };
}
