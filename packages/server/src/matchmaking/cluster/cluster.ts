import type { AddressInfo } from 'node:net';
import { matchMaker, requestFromIPC, subscribeIPC } from '@colyseus/core';
import type { Redis } from 'ioredis';
import { hostOf, isEveryAddress } from '../../addresses.ts';
import type { Log } from '../../log.ts';
import { refusalIn, Refused } from '../../refused.ts';
import type { LocalRooms } from '../../rooms/local-rooms.ts';
import type { MatchRoom } from '../../rooms/match-room.ts';
import type { MatchOptions, RoomRecord, RoomSummary } from '../../rooms/room-types.ts';
import { deregister, sendHeartbeat, SILENCE_MS, type NodeReport } from './heartbeat.ts';
import { ListingDriver } from './listing-driver.ts';
import type { Peers } from './peers.ts';
import { ResilientPresence } from './resilient-presence.ts';

const HEARTBEAT_MS = 1000;
/** An old copy of a match that closes late can remove the new copy's listing, so listings are checked regularly. */
const BEATS_PER_RECONCILE = 5;
const ROOM_ANSWERS_WITHIN_MS = 1000;
/** How long a code stays claimed. It is far longer than anyone would leave a stalled node running. */
const CLAIM_SECONDS = 24 * 60 * 60;

const channelOf = (processId: string): string => `holdline:node:${processId}`;

/** Sends this node's heartbeat, places new matches on nodes, and finds rooms on other nodes. */
export class Cluster {
  readonly presence: ResilientPresence;
  readonly driver: ListingDriver;
  private nodes = new Map<string, NodeReport>();
  private address = { host: '', port: 0 };
  private timer: NodeJS.Timeout | undefined;
  /** When Redis last came back. The other nodes then need time to send a heartbeat before they count as dead. */
  private reachableSinceMs: number | null = null;
  private lastBeatMs = 0;
  private beats = 0;
  private isRedisDown = false;
  /** Matches being opened on each node, which its report doesn't count yet. */
  private readonly placing = new Map<string, number>();
  private readingListings: Promise<RoomRecord[]> | null = null;

  constructor(
    private readonly redis: Redis,
    private readonly rooms: LocalRooms,
    private readonly peers: Peers,
    private readonly log: Log,
    private readonly nodeName = '',
  ) {
    this.presence = new ResilientPresence(redis);
    this.driver = new ListingDriver(redis);
    redis.on('close', () => {
      this.reachableSinceMs = null;
      // After a failover, the subscriber connection may still be on the old server, which gets no messages.
      this.presence.reconnect();
    });
    redis.on('ready', () => void this.beat());
  }

  get isReachable(): boolean {
    return this.reachableSinceMs !== null && this.presence.isListening;
  }

  async start({ address, port }: AddressInfo): Promise<void> {
    // The local address of the connection to Redis is on the network that the nodes share.
    this.address = {
      host: hostOf(isEveryAddress(address) ? (this.redis.stream.localAddress ?? address) : address),
      port,
    };
    await this.presence.ready();
    await subscribeIPC(this.presence, channelOf(matchMaker.processId), (_, [code, options]) =>
      this.openOnce(code as string, options as MatchOptions),
    );
    await this.beat();
    this.timer = setInterval(() => void this.beat(), HEARTBEAT_MS);
  }

  /** Reports that this node is stopping, so that it is sent no more matches. */
  async withdraw(): Promise<void> {
    clearInterval(this.timer);
    await this.refresh().catch(() => undefined);
  }

  async stop(): Promise<void> {
    await deregister(this.redis, matchMaker.processId).catch(() => undefined);
    this.presence.shutdown();
  }

  node(processId: string): NodeReport | undefined {
    return this.nodes.get(processId);
  }

  /** This node too. While Redis is away, they are as it last saw them. */
  async liveNodes(): Promise<NodeReport[]> {
    await this.refresh().catch(() => undefined);
    return [...this.nodes.values()];
  }

  /** Opens a new match on the node with the fewest rooms. */
  async place(code: string, options: MatchOptions): Promise<void> {
    await this.refresh();
    const load = ({ id, rooms }: NodeReport): number => rooms + (this.placing.get(id) ?? 0);
    const [target] = [...this.nodes.values()].filter(({ refusal }) => !refusal).sort((a, b) => load(a) - load(b));
    if (!target || target.id === matchMaker.processId)
      return this.whilePlacing(target?.id, this.openOnce(code, options));
    try {
      await this.whilePlacing(target.id, requestFromIPC(this.presence, channelOf(target.id), 'open', [code, options]));
    } catch (error) {
      if (refusalIn(error) === 'invalid') throw error;
      await this.openOnce(code, options).catch(async (refusal: unknown) => {
        // The other node may have been only slow.
        if (!(await this.findRemote(code))) throw refusal;
      });
    }
  }

  /** Finds a room on another node. The room must answer, because a node that has just died is still listed. */
  async findRemote(code: string): Promise<RoomRecord | null> {
    const record = await this.orUnavailable(this.driver.findOne({ roomId: code }) as Promise<RoomRecord | undefined>);
    if (!record || record.processId === matchMaker.processId) return null;
    if (!this.nodes.has(record.processId)) await this.refresh();
    if (!this.nodes.has(record.processId)) return null;
    const asking = matchMaker.remoteRoomCall<MatchRoom, 'isLive'>(code, 'isLive', undefined, ROOM_ANSWERS_WITHIN_MS);
    // During an upgrade, an older node answers with nothing.
    return (await asking.catch(() => false)) === false ? null : record;
  }

  async remoteSummaries(): Promise<(RoomSummary & { node: string })[]> {
    // Callers that arrive together share one read.
    this.readingListings ??= Promise.all([this.driver.all(), this.refresh()])
      .then(([records]) => records as RoomRecord[])
      .catch(() => [])
      .finally(() => (this.readingListings = null));
    return (await this.readingListings).flatMap(({ processId, metadata }) => {
      const node = this.nodes.get(processId);
      return node && metadata && processId !== matchMaker.processId ? [{ ...metadata, node: node.name }] : [];
    });
  }

  private get hasAllHeartbeats(): boolean {
    return this.reachableSinceMs !== null && performance.now() - this.reachableSinceMs > SILENCE_MS;
  }

  /** Claims the code first, so that a stalled node that reads the request late can't open a second match. */
  private async openOnce(code: string, options: MatchOptions): Promise<void> {
    const refusal = this.rooms.refusal();
    if (refusal) throw new Refused(refusal);
    // The pack may be slow to load, and until the claim another node can still take over.
    const spec = await this.rooms.specFor(code, options);
    const claim = this.redis.set(`holdline:claim:${code}`, matchMaker.processId, 'EX', CLAIM_SECONDS, 'NX');
    if (!(await this.orUnavailable(claim))) throw new Refused('unavailable');
    await this.rooms.open(spec);
    await this.refresh().catch(() => undefined);
  }

  private async whilePlacing(id: string = matchMaker.processId, opening: Promise<unknown>): Promise<void> {
    this.placing.set(id, (this.placing.get(id) ?? 0) + 1);
    await opening.finally(() => {
      const left = (this.placing.get(id) ?? 1) - 1;
      if (left > 0) this.placing.set(id, left);
      else this.placing.delete(id);
    });
  }

  private async refresh(): Promise<void> {
    const { rooms, peers } = this;
    const own = { id: matchMaker.processId, name: this.nodeName, ...this.address };
    const nodes = await this.orUnavailable(
      sendHeartbeat(this.redis, { ...own, rooms: rooms.count, refusal: rooms.refusal() }),
    );
    this.nodes = nodes;
    peers.note([...nodes.values()].filter(({ id }) => id !== own.id));
  }

  private async beat(): Promise<void> {
    const startMs = performance.now();
    try {
      await this.refresh();
      // If this node has missed heartbeats, the others may have counted it as dead and removed its records.
      if (this.reachableSinceMs === null || startMs - this.lastBeatMs > SILENCE_MS - HEARTBEAT_MS) {
        this.reachableSinceMs = performance.now();
        this.driver.isStale = true;
      }
      this.lastBeatMs = startMs;
      this.setRedisDown(false);
      if (!this.driver.isStale && ++this.beats % BEATS_PER_RECONCILE !== 0) return;
      const maySweep = this.hasAllHeartbeats;
      const own = (): RoomRecord[] => this.rooms.records();
      await this.driver.reconcile(own, (id) => !maySweep || this.nodes.has(id));
    } catch {
      this.reachableSinceMs = null;
      this.setRedisDown(true);
    }
  }

  private setRedisDown(isRedisDown: boolean): void {
    if (isRedisDown === this.isRedisDown || this.rooms.isStopping) return;
    this.isRedisDown = isRedisDown;
    if (isRedisDown) this.log.error('Redis is away. New matches are refused, and none is saved, until it is back');
    else this.log.info('Redis is back');
  }

  private orUnavailable<Result>(command: Promise<Result>): Promise<Result> {
    return command.catch(() => Promise.reject(new Refused('unavailable')));
  }
}
