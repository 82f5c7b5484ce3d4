import type { IncomingMessage } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { CODE_ALPHABET, CODE_LENGTH, normalizeCode } from '@holdline/shared/protocol/code';
import type { MatchListing } from '@holdline/shared/protocol/http';
import type { MatchRoom } from '../rooms/match-room.ts';
import type { CloseReason } from '../rooms/observer.ts';
import type { Entrant, MatchOptions, RoomRecord, RoomSummary } from '../rooms/room-order.ts';
import type { Cluster } from './cluster/cluster.ts';
import { askPlugins, type ServerParts } from './plugin.ts';
import { refusalIn, Refused } from './refused.ts';

const CODE_PATTERN = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);
const MAX_LISTED_MATCHES = 200;
const ANNOUNCEMENTS = 'holdline:announcements';

/** Finds, creates and lists matches, on this node or, in a cluster, on any. What it can't do throws `Refused`. */
export class Directory {
  private readonly waking = new Map<string, Promise<unknown>>();

  constructor(
    private readonly parts: ServerParts,
    private readonly cluster: Cluster | null,
  ) {}

  async start(): Promise<void> {
    await matchMaker.presence.subscribe(ANNOUNCEMENTS, ({ text, from }: { text: string; from: string }) => {
      if (from !== matchMaker.processId) this.announceHere(text);
    });
  }

  async create(options: MatchOptions): Promise<RoomRecord> {
    const { rooms } = this.parts;
    const refusal = rooms.refusal();
    // Another node may have the room that this one lacks.
    if (refusal === 'unavailable' || (refusal && !this.cluster)) throw new Refused(refusal);
    const code = await rooms.newCode();
    await (this.cluster ? this.cluster.place(code, options) : rooms.openNew(code, options));
    return this.findOpened(code);
  }

  /** The live room whose code the caller typed, brought back from its save if need be. An ended one needs a token. */
  wake(typed: string, caller: IncomingMessage, token?: string): Promise<RoomRecord> {
    const code = normalizeCode(typed);
    return this.parts.gate.guess(caller, async () => {
      if (!CODE_PATTERN.test(code)) throw new Refused('unknown_code');
      await this.parts.rooms.settled(code);
      const live = await this.find(code);
      if (live) return live;
      return this.restore(code, caller).catch((error: unknown) => {
        if (token && refusalIn(error) === 'ended') return this.restore(code, caller, token);
        throw error;
      });
    });
  }

  /** Reserves a connection to the room, and gives its session id. */
  async admit(record: RoomRecord, entrant: Entrant): Promise<string> {
    const refusal = await this.ask(() =>
      matchMaker.remoteRoomCall<MatchRoom, 'refusalFor'>(record.roomId, 'refusalFor', [entrant]),
    );
    if (refusal) throw new Refused(refusal);
    return (await this.ask(() => matchMaker.reserveSeatFor(record, entrant))).sessionId;
  }

  async giveUp({ roomId }: RoomRecord, token: string): Promise<void> {
    await this.ask(() => matchMaker.remoteRoomCall<MatchRoom, 'giveUp'>(roomId, 'giveUp', [token]));
  }

  async close(code: string, reason: CloseReason): Promise<void> {
    await this.ask(() => matchMaker.remoteRoomCall<MatchRoom, 'close'>(code, 'close', [reason]));
  }

  announce(text: string): void {
    this.announceHere(text);
    matchMaker.presence.publish(ANNOUNCEMENTS, { text, from: matchMaker.processId });
  }

  /** Every live match. While Redis is away, those of this node. */
  async summaries(): Promise<(RoomSummary & { node: string })[]> {
    const node = this.parts.settings.nodeName ?? '';
    const local = this.parts.rooms.all().map((room) => ({ ...room.summary, node }));
    return [...local, ...((await this.cluster?.remoteSummaries()) ?? [])];
  }

  /** Public matches that somebody is in; those with a seat to take come first, and lobbies first of those. */
  async publicListings(): Promise<MatchListing[]> {
    const rank = ({ freeSeats, phase }: MatchListing): number => (freeSeats === 0 ? 2 : Number(phase !== 'lobby'));
    return (await this.summaries())
      .filter(({ isPublic, botsOnly, connectedPlayers }) => isPublic && !botsOnly && connectedPlayers > 0)
      .map(({ listing }) => listing)
      .filter(({ phase }) => phase !== 'won' && phase !== 'lost')
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, MAX_LISTED_MATCHES);
  }

  private announceHere(text: string): void {
    for (const room of this.parts.rooms.all()) room.broadcast('announcement', { text });
  }

  private async restore(code: string, caller: IncomingMessage, token?: string): Promise<RoomRecord> {
    const { rooms, plugins, gate } = this.parts;
    if (rooms.isStopping) throw new Refused('unavailable');
    const isLive = async (): Promise<boolean> => (await this.find(code)) !== null;
    const attempt = (): Promise<boolean | null> => askPlugins(plugins, (plugin) => plugin.wake?.(code, isLive, token));
    // All of a match's players come back at once, and share one attempt.
    const key = `${code} ${token ?? ''}`;
    const waking = this.waking.get(key) ?? gate.countRestore(caller, attempt).finally(() => this.waking.delete(key));
    this.waking.set(key, waking);
    if (!(await waking)) throw new Refused('unknown_code');
    return this.findOpened(code);
  }

  private async findOpened(code: string): Promise<RoomRecord> {
    const record = await this.find(code);
    if (!record) throw new Refused('unavailable');
    return record;
  }

  /** Only a room that can be joined now. */
  private async find(code: string): Promise<RoomRecord | null> {
    const room = this.parts.rooms.get(code);
    if (room && (await room.isLive())) return room.record;
    return (await this.cluster?.findRemote(code)) ?? null;
  }

  /** Colyseus's error for a silent room quotes the call, tokens and all, so it goes no further. */
  private async ask<Result>(call: () => Promise<Result>): Promise<Result> {
    try {
      return await call();
    } catch (error) {
      throw new Refused(refusalIn(error) ?? 'unavailable');
    }
  }
}
