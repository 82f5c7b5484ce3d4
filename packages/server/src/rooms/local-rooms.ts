import { randomInt } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { CODE_ALPHABET, CODE_LENGTH } from '@holdline/shared/protocol/code';
import { DEFAULT_PACK_ID, ROOM_NAME } from '@holdline/shared/protocol/constants';
import type { JoinRefusal } from '@holdline/shared/protocol/join-refusals';
import { toSeconds } from '@holdline/shared/rules/time';
import type { LoadedPack } from '../content/load-pack.ts';
import type { Log } from '../log.ts';
import type { Moderator } from '../match/people.ts';
import { fitsPack } from '../match/requests/configure.ts';
import type { MatchSnapshot } from '../match/snapshot.ts';
import type { Metrics } from '../metrics.ts';
import { refusalIn, Refused } from '../refused.ts';
import { createLocalRoom } from './colyseus-adapter.ts';
import { MatchRoom, type ObserveRoom, type RoomLimits, type RoomServices } from './match-room.ts';
import { CLOSE_REASONS, type CloseReason } from './observer.ts';
import type { PackRegistry } from './pack-registry.ts';
import { RoomPack } from './room-pack.ts';
import type { MatchOptions, RoomRecord, RoomSpec } from './room-types.ts';
import { Ticker, type TickerLimits } from './ticker.ts';

/** A slow disk must not delay a new match. If the code is in use after all, the lease protects the older match. */
const CODE_CHECK_MS = 250;

export interface LocalRoomsOptions {
  limits: RoomLimits & TickerLimits & { maxRooms: number };
  log: Log;
  metrics: Metrics;
  packs: PackRegistry;
  moderator: Moderator;
  gate?: RoomServices['gate'];
  observers: readonly ObserveRoom[];
  passKick: RoomServices['passKick'];
  /** Whether a saved match has this code. */
  isCodeSaved(code: string): Promise<boolean>;
  /** True while this node is in a cluster and is not connected to Redis. */
  isRedisDown(): boolean;
}

/** What a room is opened for. */
type Opening = 'new' | 'next_stage' | 'restored';

function openingOf({ restored, start }: RoomSpec): Opening {
  if (restored) return 'restored';
  return 'snapshot' in start && start.snapshot.lobby.run ? 'next_stage' : 'new';
}

/** Opens, finds and closes the rooms of this process. */
export class LocalRooms {
  readonly ticker: Ticker;
  isStopping = false;
  /** While it is set, this node opens no new match, and the live ones play on. */
  isDraining = false;
  private readonly live = new Map<string, { room: MatchRoom; record: RoomRecord }>();
  /** Rooms that are opening, and closed rooms whose observers have not finished. */
  private readonly changing = new Map<string, Promise<unknown>>();
  private readonly services: RoomServices;

  constructor(private readonly options: LocalRoomsOptions) {
    const { limits, log, metrics, moderator, gate, observers, passKick } = options;
    this.services = {
      limits,
      log,
      metrics,
      moderator,
      gate,
      observers,
      passKick,
      isDraining: () => this.isDraining,
      openRematch: (lobby, previous) => this.openRematch(lobby, previous),
      onClose: (code, reason, finishing) => this.remove(code, reason, finishing),
    };
    this.ticker = new Ticker(limits, (latenessMs, durationMs) => {
      metrics.latenessSeconds.observe(latenessMs / 1000);
      metrics.tickSeconds.observe(durationMs / 1000);
    });
    metrics.gauge('patch_interval_seconds', 'Time between the patches of a battle', () =>
      toSeconds(this.ticker.ticksPerPatch),
    );
    metrics.gauge('rooms', 'Live rooms', () => this.count);
    for (const reason of CLOSE_REASONS) metrics.roomsClosed.inc({ reason }, 0);
    matchMaker.defineRoomType(ROOM_NAME, MatchRoom);
  }

  get count(): number {
    return this.live.size;
  }

  /** Adds an observer for the rooms that open from now on. */
  observe(observer: ObserveRoom): void {
    this.services.observers = [...this.services.observers, observer];
  }

  get(code: string): MatchRoom | undefined {
    return this.live.get(code)?.room;
  }

  all(): MatchRoom[] {
    return [...this.live.values()].map(({ room }) => room);
  }

  record(code: string): RoomRecord | undefined {
    return this.live.get(code)?.record;
  }

  records(): RoomRecord[] {
    return [...this.live.values()].map(({ record }) => record);
  }

  /** Waits while the room with this code is opening or closing. */
  async settled(code: string): Promise<void> {
    while (this.changing.has(code)) await Promise.allSettled([this.changing.get(code)]);
  }

  /** Why no room can open here now, or null. Late ticks stop only new matches, so players can always resume one. */
  refusal(opening: Opening = 'new'): JoinRefusal | null {
    if (this.isStopping || this.options.isRedisDown()) return 'unavailable';
    if (this.isDraining && opening === 'new') return 'draining';
    if (this.live.size + this.changing.size >= this.options.limits.maxRooms) return 'server_full';
    return opening !== 'restored' && this.ticker.isOverloaded ? 'server_busy' : null;
  }

  async newCode(): Promise<string> {
    const code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
    const isTaken =
      this.changing.has(code) ||
      (await matchMaker.driver.has(code)) ||
      (await Promise.race([
        this.options.isCodeSaved(code).catch(() => false),
        delay(CODE_CHECK_MS, false, { ref: false }),
      ]));
    return isTaken ? this.newCode() : code;
  }

  /** Loads the pack of a new match, and checks the options against it. */
  async specFor(code: string, options: MatchOptions): Promise<RoomSpec> {
    const served = await this.options.packs.open(options.pack ?? DEFAULT_PACK_ID);
    if (!served) throw new Refused('invalid', 'No pack has that id. GET api/info lists them.');
    if (!fitsPack(served.loaded.pack, options)) throw new Refused('invalid');
    return { code, loaded: served.loaded, start: { options, packName: served.name } };
  }

  /** Opens a room, unless one has this code already. Throws `Refused` if no room can open now. */
  async open(spec: RoomSpec): Promise<void> {
    while (this.changing.has(spec.code)) await this.settled(spec.code);
    if (this.live.has(spec.code)) return;
    const refusal = this.refusal(openingOf(spec));
    if (refusal) throw new Refused(refusal);
    await this.track(spec.code, this.create(spec));
  }

  /** Closes every room, and waits for their observers. */
  async stop(): Promise<void> {
    this.isStopping = true;
    while (this.live.size + this.changing.size > 0) {
      for (const room of this.all()) void room.close('restarting');
      await Promise.allSettled(this.changing.values());
    }
  }

  private async openRematch(snapshot: MatchSnapshot, previous: LoadedPack): Promise<string | null> {
    const { run, packId } = snapshot.lobby;
    try {
      // An expedition keeps the pack that it began with, and so does a party whose pack is no longer served.
      const loaded = (run ? null : await this.options.packs.open(packId))?.loaded ?? previous;
      const code = await this.newCode();
      await this.open({ code, loaded, start: { snapshot } });
      return code;
    } catch (error) {
      if (!refusalIn(error)) this.options.log.error({ err: error }, 'A rematch could not open');
      return null;
    }
  }

  private async create(spec: RoomSpec): Promise<void> {
    const { packs, log } = this.options;
    const pack = new RoomPack(packs, spec.loaded);
    const creating = createLocalRoom<MatchRoom>(ROOM_NAME, { spec, pack, services: this.services });
    creating.catch(() => pack.release());
    const { room, record } = await creating;
    this.live.set(spec.code, { room, record });
    room.start(this.ticker);
    log.debug({ match: spec.code }, 'Match opened');
  }

  private remove(match: string, reason: CloseReason, finishing: Promise<unknown>): Promise<void> {
    const { log, metrics } = this.options;
    const entry = this.live.get(match);
    this.live.delete(match);
    metrics.roomsClosed.inc({ reason });
    log.debug({ match, reason }, 'Match closed');
    const finished = finishing.catch((err: unknown) => log.error({ err, match }, 'A match did not close cleanly'));
    return this.track(
      match,
      finished.then(() => entry?.room.pack.release()),
    );
  }

  private track(code: string, change: Promise<void>): Promise<void> {
    const tracked = change.finally(() => {
      if (this.changing.get(code) === tracked) this.changing.delete(code);
    });
    this.changing.set(code, tracked);
    return tracked;
  }
}
