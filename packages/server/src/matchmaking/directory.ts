import { matchMaker } from '@colyseus/core';
import { CODE_ALPHABET, CODE_LENGTH, normalizeCode } from '@holdline/shared/protocol/code';
import type { MatchListing } from '@holdline/shared/protocol/http';
import type { KickOrder } from '../match/kicks.ts';
import type { Person } from '../match/people.ts';
import { refusalIn, Refused } from '../refused.ts';
import type { Joiner } from '../rooms/gate.ts';
import type { LocalRooms } from '../rooms/local-rooms.ts';
import type { MatchRoom } from '../rooms/match-room.ts';
import type { CloseReason } from '../rooms/observer.ts';
import {
  publicViewOf,
  type JoinRequest,
  type MatchOptions,
  type RoomRecord,
  type RoomSummary,
} from '../rooms/room-types.ts';
import type { Cluster } from './cluster/cluster.ts';
import type { MatchRestorer } from './restorer.ts';

const CODE_PATTERN = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);
const MAX_LISTED_MATCHES = 200;
const ANNOUNCEMENTS = 'holdline:announcements';

/** Runs an attempt to restore a match, or throws `Refused` if the caller has restored too many. */
export type LimitRestore = (attempt: () => Promise<boolean>) => Promise<boolean>;

/** Finds, creates and lists matches, on this node or on any node of the cluster. Its methods throw `Refused`. */
export class Directory {
  private readonly restoring = new Map<string, Promise<boolean>>();

  constructor(
    private readonly rooms: LocalRooms,
    private readonly restorer: MatchRestorer,
    private readonly cluster: Cluster | null,
    private readonly nodeName = '',
  ) {}

  async start(): Promise<void> {
    await matchMaker.presence.subscribe(ANNOUNCEMENTS, ({ text, from }: { text: string; from: string }) => {
      if (from !== matchMaker.processId) this.announceHere(text);
    });
  }

  /** `approve` is told the code before the match opens, and may throw to prevent it. */
  async create(options: MatchOptions, approve?: (code: string) => Promise<void>): Promise<RoomRecord> {
    const { rooms } = this;
    const refusal = rooms.refusal();
    // If this node is full or busy, another node may take the match.
    if (refusal === 'unavailable' || (refusal && !this.cluster)) throw new Refused(refusal);
    const code = await rooms.newCode();
    await approve?.(code);
    await (this.cluster ? this.cluster.place(code, options) : rooms.open(await rooms.specFor(code, options)));
    return this.findOpened(code);
  }

  /** Finds the live room with this code, and restores it from its save if needed. An ended match needs a token. */
  async findOrRestore(typedCode: string, limitRestore: LimitRestore, token?: string): Promise<RoomRecord> {
    const code = normalizeCode(typedCode);
    if (!CODE_PATTERN.test(code)) throw new Refused('unknown_code');
    await this.rooms.settled(code);
    const live = await this.find(code);
    if (live) return live;
    return this.restore(code, limitRestore).catch((error: unknown) => {
      if (token && refusalIn(error) === 'ended') return this.restore(code, limitRestore, token);
      throw error;
    });
  }

  roleOf({ roomId }: RoomRecord, joinRequest: JoinRequest): Promise<Joiner['role']> {
    return this.callRoom(() => matchMaker.remoteRoomCall<MatchRoom, 'roleOf'>(roomId, 'roleOf', [joinRequest]));
  }

  /** Reserves a connection to the room, and returns its session id. */
  async admit(record: RoomRecord, joinRequest: JoinRequest): Promise<string> {
    const refusal = await this.callRoom(() =>
      matchMaker.remoteRoomCall<MatchRoom, 'refusalFor'>(record.roomId, 'refusalFor', [joinRequest]),
    );
    if (refusal) throw new Refused(refusal);
    return (await this.callRoom(() => matchMaker.reserveSeatFor(record, joinRequest))).sessionId;
  }

  async giveUp({ roomId }: RoomRecord, token: string): Promise<void> {
    await this.callRoom(() => matchMaker.remoteRoomCall<MatchRoom, 'giveUp'>(roomId, 'giveUp', [token]));
  }

  people(code: string): Promise<Person[]> {
    return this.callRoom(() => matchMaker.remoteRoomCall<MatchRoom, 'people'>(code, 'people', []));
  }

  /** The operator's kick. Returns whether that person was in the match. */
  expel(code: string, personId: string): Promise<boolean> {
    return this.callRoom(() => matchMaker.remoteRoomCall<MatchRoom, 'expel'>(code, 'expel', [personId]));
  }

  /** Gives a kick to a party's next match, which is restored for it unless it has ended. */
  async passKick(code: string, order: KickOrder): Promise<void> {
    await this.findOrRestore(code, (attempt) => attempt());
    await this.callRoom(() => matchMaker.remoteRoomCall<MatchRoom, 'receiveKick'>(code, 'receiveKick', [order]));
  }

  /** Gives a tournament's start to one of its matches. Returns whether its battle has begun. */
  startTeam({ roomId }: RoomRecord): Promise<boolean> {
    return this.callRoom(() => matchMaker.remoteRoomCall<MatchRoom, 'startTeam'>(roomId, 'startTeam', []));
  }

  async close(code: string, reason: CloseReason): Promise<void> {
    await this.callRoom(() => matchMaker.remoteRoomCall<MatchRoom, 'close'>(code, 'close', [reason]));
  }

  announce(text: string): void {
    this.announceHere(text);
    matchMaker.presence.publish(ANNOUNCEMENTS, { text, from: matchMaker.processId });
  }

  /** Every live match. While Redis is down, only the matches of this node. */
  async summaries(): Promise<(RoomSummary & { node: string })[]> {
    const local = this.rooms.all().map((room) => ({ ...room.summary, node: this.nodeName }));
    return [...local, ...((await this.cluster?.remoteSummaries()) ?? [])];
  }

  /** The public matches that have a player. Lobbies with a free seat come first, then battles with one. */
  async publicListings(): Promise<MatchListing[]> {
    const rank = ({ freeSeats, phase }: MatchListing): number => (freeSeats === 0 ? 2 : Number(phase !== 'lobby'));
    return (await this.summaries())
      .flatMap((summary) => (summary.isPublic && publicViewOf(summary)) || [])
      .filter(({ isPublic, botsOnly, connectedPlayers }) => isPublic && !botsOnly && connectedPlayers > 0)
      .map(({ listing }) => listing)
      .filter(({ phase }) => phase !== 'won' && phase !== 'lost')
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, MAX_LISTED_MATCHES);
  }

  private announceHere(text: string): void {
    for (const room of this.rooms.all()) room.broadcast('announcement', { text });
  }

  private async restore(code: string, limitRestore: LimitRestore, token?: string): Promise<RoomRecord> {
    if (this.rooms.isStopping) throw new Refused('unavailable');
    const isLive = async (): Promise<boolean> => (await this.find(code)) !== null;
    const attempt = (): Promise<boolean> => this.restorer.restore(code, isLive, token);
    // A match's players all come back at once, so they share one attempt.
    const key = `${code} ${token ?? ''}`;
    const restoring = this.restoring.get(key) ?? limitRestore(attempt).finally(() => this.restoring.delete(key));
    this.restoring.set(key, restoring);
    if (!(await restoring)) throw new Refused('unknown_code');
    return this.findOpened(code);
  }

  private async findOpened(code: string): Promise<RoomRecord> {
    const record = await this.find(code);
    if (!record) throw new Refused('unavailable');
    return record;
  }

  /** Finds a room that can be joined now. */
  private async find(code: string): Promise<RoomRecord | null> {
    const room = this.rooms.get(code);
    const record = this.rooms.record(code);
    if (record && (await room?.isLive())) return record;
    return (await this.cluster?.findRemote(code)) ?? null;
  }

  /** Calls a room. Colyseus's timeout error quotes the arguments, which include tokens, so it is replaced. */
  private async callRoom<Result>(call: () => Promise<Result>): Promise<Result> {
    try {
      return await call();
    } catch (error) {
      throw new Refused(refusalIn(error) ?? 'unavailable');
    }
  }
}
