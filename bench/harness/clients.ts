import { once } from 'node:events';
import { Protocol } from '@colyseus/core';
import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import type { Answer } from '@holdline/shared/protocol/answers';
import { ROOM_NAME } from '@holdline/shared/protocol/constants';
import { ActionTag } from '@holdline/shared/rules/tags';
import { Client, type Room } from 'colyseus.js';
import { WebSocket } from 'ws';
import { CAMPAIGN_HEROES } from '../campaign.ts';
import { heroOrder, type HeroPlay } from '../hero-orders.ts';
import type { ServerProcess } from './server-process.ts';

/** A connection that counts what it is sent, but skips decoding patches, to leave more CPU for the server. */
export interface BenchClient {
  onFrame?(frame: Uint8Array): void;
  /** Sends the player's next request. A spectator has none. */
  act?(): Promise<Answer>;
  /** Gives the player's hero its next order, if it has one. */
  lead?(): Promise<Answer>;
  close(): void;
}

type AnyRoom = Room<unknown, { entities?: Map<string, { owner: number; class: string }> }>;

export function isPatch(frame: Uint8Array): boolean {
  return frame[0] === Protocol.ROOM_STATE_PATCH;
}

export async function joinMatch(port: number, code: string | null, options: object = {}): Promise<AnyRoom> {
  const sdk = new Client(`http://127.0.0.1:${port}`);
  const full = { bot: true, ...options };
  const room = await (code ? sdk.joinById(code, full) : sdk.create(ROOM_NAME, full));
  room.reconnection.enabled = false;
  room.onMessage('*', () => {});
  await new Promise((arrived) => room.onStateChange.once(arrived));
  return room;
}

/** Four players, in seat order, in a match that has begun. */
export async function startMatch(port: number, options?: object, heroes: string[] = []): Promise<AnyRoom[]> {
  const host = await joinMatch(port, null, options);
  const { invite } = options && 'delay' in options ? await host.request('seat') : { invite: undefined };
  const rooms = [host];
  while (rooms.length < MAX_PLAYERS) rooms.push(await joinMatch(port, host.roomId, { ...options, invite }));
  await Promise.all(heroes.map((hero, seat) => rooms[seat]?.request('chooseHero', { hero })));
  await Promise.all(rooms.map((room) => room.request('ready')));
  return rooms;
}

export function undecoded(room: AnyRoom): BenchClient {
  const client: BenchClient = { close: () => room.connection.close() };
  // Thousands of decoded states would give this process collections long enough to show in the latency.
  Object.assign(room, { serializer: { teardown() {} } });
  const { events } = room.connection;
  const deliver = events.onmessage;
  events.onmessage = (event: { data: ArrayBuffer }) => {
    const frame = new Uint8Array(event.data);
    client.onFrame?.(frame);
    if (!isPatch(frame)) deliver?.(event);
  };
  return client;
}

/** This player starts the skills of its units in turn. */
async function playerIn(room: AnyRoom, seat: number, heroes?: HeroPlay): Promise<BenchClient> {
  const ownUnits = (): number[] =>
    [...(room.state.entities ?? [])].flatMap(([id, entity]) =>
      entity.owner === seat && entity.class !== 'hero' ? [Number(id)] : [],
    );
  while (ownUnits().length === 0) await new Promise((changed) => room.onStateChange.once(changed));
  const units = ownUnits();
  const turns = { skills: 0, orders: 0 };
  const start = (payload: object): Promise<Answer> =>
    room.request('startAction', { ...payload, seq: turns.skills + turns.orders });
  const act = (): Promise<Answer> => start({ action: ActionTag.Skill, unit: units[turns.skills++ % units.length] });
  const lead = heroes && ((): Promise<Answer> => start(heroOrder(heroes, seat, turns.orders++)));
  return Object.assign(undecoded(room), { act, lead });
}

/** The server applies the recorded commands itself, so this player only reads the clock, as a browser does. */
async function campaignPlayerIn(room: AnyRoom): Promise<BenchClient> {
  return Object.assign(undecoded(room), { act: (): Promise<Answer> => room.request('clock') });
}

async function floorClient(port: number, index: number): Promise<BenchClient> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${index}`);
  let answered = (): void => {};
  const client: BenchClient = {
    act() {
      socket.send(Buffer.from(`startAction ${JSON.stringify({ action: ActionTag.Skill, unit: 10 })}`));
      return new Promise((resolve) => (answered = () => resolve({ ok: true })));
    },
    close: () => socket.terminate(),
  };
  socket.on('message', (frame: Buffer) => {
    client.onFrame?.(frame);
    if (!isPatch(frame)) answered();
  });
  await once(socket, 'open');
  return client;
}

/** Starts a battle, and returns its four players. */
export async function openBattle(
  server: ServerProcess,
  index: number,
): Promise<{ code: string; players: BenchClient[] }> {
  if (server.options.kind === 'floor') {
    const players = Array.from({ length: MAX_PLAYERS }, () => floorClient(server.port, index));
    return { code: '', players: await Promise.all(players) };
  }
  const { campaign, heroes, delay } = server.options;
  const rooms = await startMatch(server.port, delay ? { delay } : {}, campaign && CAMPAIGN_HEROES);
  return {
    code: rooms[0]?.roomId ?? '',
    players: await Promise.all(
      rooms.map((room, seat) => (campaign ? campaignPlayerIn(room) : playerIn(room, seat, heroes))),
    ),
  };
}
