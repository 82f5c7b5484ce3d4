import { Client } from 'colyseus.js';
import { onTestFinished } from 'vitest';
import { ROOM_NAME } from '@holdline/shared/protocol/constants';
import { joinRefusalOf } from '@holdline/shared/protocol/join-refusals';
import { until } from '../../../../../testing/until.ts';

export { until };

/** A real SDK connection that has its first state. It is dropped when the test ends. */
export class TestClient {
  /** Every message received, in order. */
  messages = [];
  /** The close code, once the connection has ended. */
  closeCode: number | null = null;

  constructor(public room) {
    room.reconnection.enabled = false;
    room.onMessage('*', (type, message) => this.messages.push({ type, message }));
    room.onLeave((code) => (this.closeCode = code));
  }

  get code(): string {
    return this.room.roomId;
  }

  get state() {
    return this.room.state;
  }

  /** The `ws` socket on Node 20, and the built-in one on later versions. */
  get socket() {
    return this.room.connection.transport.ws;
  }

  request(type: string, payload?: unknown) {
    return this.room.request(type, payload);
  }

  received(type: string) {
    return this.messages.filter((entry) => entry.type === type).map((entry) => entry.message);
  }

  /** Waits for the server to close the connection, and gives the reason that it gave. */
  async farewell() {
    await until(() => this.closeCode !== null);
    return this.received('farewell')[0]?.reason;
  }

  /** Says goodbye. */
  async leave() {
    if (this.closeCode === null) await this.room.leave();
  }

  /** Closes the socket without a word, as a closed tab does. */
  async drop() {
    if (this.closeCode === null) await this.room.leave(false);
  }
}

async function connect(joining) {
  const room = await joining;
  const client = new TestClient(room);
  try {
    onTestFinished(() => room.connection.close());
  } catch {
    // Joined outside a test, in a hook; stopping the server closes it.
  }
  if (!room.state?.phase) await new Promise((resolve) => (room.onStateChange.once(resolve), room.onLeave(resolve)));
  return client;
}

export function createMatch(url: string, options = {}, headers?: Record<string, string>) {
  return connect(new Client(url, { headers }).create(ROOM_NAME, { name: 'Host', ...options }));
}

export function joinMatch(url: string, code: string, options = {}, headers?: Record<string, string>) {
  return connect(new Client(url, { headers }).joinById(code, { name: 'Guest', ...options }));
}

/** The reason why a create or join failed, or null if it didn't. */
export function refusalOf(joining: Promise<unknown>) {
  return joining.then(
    () => null,
    (error) => joinRefusalOf(error.message) ?? Promise.reject(error),
  );
}

/** Readies every client, and waits for the match to run. */
export async function startMatch(...clients: TestClient[]) {
  for (const client of clients) await client.request('ready');
  await until(() => clients.every((client) => client.state.phase === 'running'));
}

/** Ways to reach the server at `url`, which ends in a slash. */
export function reach(url: string) {
  const get = (path: string, init?: RequestInit) => fetch(url + path.replace(/^\//, ''), init);
  return {
    url,
    create: (options = {}, headers?) => createMatch(url, options, headers),
    join: (code: string, options = {}, headers?) => joinMatch(url, code, options, headers),
    fetch: get,
    json: async (path: string) => (await get(path)).json(),
    /** One series from /metrics, such as `holdline_rooms` or `holdline_dismissals_total{reason="idle"}`. */
    async metric(series: string) {
      const lines = (await (await get('metrics')).text()).split('\n');
      return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length) ?? 0);
    },
  };
}
