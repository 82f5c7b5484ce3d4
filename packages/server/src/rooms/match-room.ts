import { CloseCode, Room, type Client } from '@colyseus/core';
import type { JoinRefusal } from '@holdline/shared/protocol/join-refusals';
import type { Farewell } from '@holdline/shared/protocol/messages';
import type { RequestType } from '@holdline/shared/protocol/requests';
import type { LoadedPack } from '../content/load-pack.ts';
import type { Log } from '../log.ts';
import type { MatchLimits } from '../match/environment.ts';
import { roleOf } from '../match/joining.ts';
import type { KickOrder } from '../match/kicks.ts';
import type { Match } from '../match/match.ts';
import type { Identity, Moderator, Person } from '../match/people.ts';
import type { MatchSnapshot } from '../match/snapshot.ts';
import type { Metrics } from '../metrics.ts';
import { Refused } from '../refused.ts';
import { dropReservations, handleEveryType, interceptFrames, replaceSerializer } from './colyseus-adapter.ts';
import { ConnectionMonitor, type ConnectionLimits } from './connection-monitor.ts';
import type { Gate, Joiner } from './gate.ts';
import { IdleTimer, type IdleLimits } from './idle-timer.ts';
import { MatchRunner } from './match-runner.ts';
import type { CloseReason, RoomObserver } from './observer.ts';
import { openMatch } from './room-match.ts';
import type { RoomPack } from './room-pack.ts';
import { RoomRequests } from './room-requests.ts';
import type { JoinRequest, RoomSpec, RoomSummary } from './room-types.ts';
import { SeatGate } from './seat-gate.ts';
import type { Ticker } from './ticker.ts';

/** A client may reconnect after these farewells. The others close with `CONSENTED`. */
const CLOSE_CODES: Partial<Record<Farewell, number>> = {
  restarting: CloseCode.SERVER_SHUTDOWN,
  crashed: CloseCode.WITH_ERROR,
  too_slow: CloseCode.WITH_ERROR,
  flooding: CloseCode.WITH_ERROR,
};

type Connection = Client<{ userData: ConnectionMonitor }>;

export type RoomLimits = MatchLimits & ConnectionLimits & IdleLimits;

/** Called as a room opens, before anyone can join it. If it throws `Refused`, the room does not open. */
export type ObserveRoom = (room: MatchRoom, spec: RoomSpec) => RoomObserver | Promise<RoomObserver>;

/** What a room uses of the server. */
export interface RoomServices {
  limits: RoomLimits;
  log: Log;
  metrics: Metrics;
  moderator: Moderator;
  gate?: Gate;
  observers: readonly ObserveRoom[];
  isDraining(): boolean;
  /** `previous` is the pack of the match that has ended. */
  openRematch(lobby: MatchSnapshot, previous: LoadedPack): Promise<string | null>;
  /** Gives a kick to the party's next match. Never rejects. */
  passKick(code: string, order: KickOrder): Promise<void>;
  /** Called as the room closes. `finishing` settles when its observers have finished. */
  onClose(code: string, reason: CloseReason, finishing: Promise<unknown>): Promise<void>;
}

interface RoomOptions {
  spec: RoomSpec;
  pack: RoomPack;
  services: RoomServices;
}

/** Connects one match to its sockets. The rules are all in `Match`. An exception closes only this room. */
export class MatchRoom extends Room<{ metadata: RoomSummary; client: Connection }> {
  override autoDispose = false;
  /** The ticker sends the patches, so Colyseus's timer must never fire. With null, Colyseus starts another timer. */
  override patchRate = 2 ** 30;

  match!: Match;
  runner!: MatchRunner;
  pack!: RoomPack;

  private services!: RoomServices;
  private idleTimer!: IdleTimer;
  private seatGate?: SeatGate;
  private closing: Promise<void> | null = null;

  get summary(): RoomSummary {
    return { ...this.match.view, delayed: this.runner.audience.delayedSummary };
  }

  override async onCreate({ spec, pack, services }: RoomOptions): Promise<void> {
    this.roomId = spec.code;
    this.pack = pack;
    this.services = services;
    this.match = this.openMatch(spec);
    this.idleTimer = new IdleTimer(this.match, services.limits);
    this.runner = new MatchRunner(this.match, {
      secondPassed: () => this.everySecond(),
      slowed: () => services.log.warn({ match: this.roomId }, 'A battle is too heavy for this server, and runs slower'),
      crashed: (error) => this.crash(error),
    });
    this.runner.flush();
    this.metadata = this.summary;

    replaceSerializer(this, {
      handshake: () => this.runner.stream.handshake(),
      getFullState: (client) => this.subscribe(client),
    });
    interceptFrames(this, (client: Connection, deliver) => this.receiveFrame(client, deliver));
    this.seatGate = services.gate && new SeatGate(services.gate, this.match, spec.code);
    const { match, runner, idleTimer, seatGate } = this;
    const requests = new RoomRequests({ match, runner, idleTimer, seatGate, metrics: services.metrics });
    handleEveryType(this, ({ sessionId, userData }: Connection, type, payload) =>
      requests.answer(sessionId, userData, type as RequestType, payload),
    );
    for (const observe of services.observers) this.runner.observe(await observe(this, spec));
  }

  /** Starts the match's ticks. Call once Colyseus has registered the room. */
  start(ticker: Ticker): void {
    this.runner.tickerHandle = ticker.add(this.runner);
  }

  /** Whether the room can be joined. Other nodes call this too. */
  async isLive(): Promise<boolean> {
    this.idleTimer.expectArrival();
    return (await this.runner.lease.check()) && !this.closing;
  }

  /** Checks a join before its socket is opened. Other nodes call this too. */
  async refusalFor(joinRequest: JoinRequest): Promise<JoinRefusal | null> {
    return (await this.isLive()) ? this.match.joinRefusal(joinRequest) : 'unavailable';
  }

  /** What this client would be here. Other nodes call this too. */
  roleOf(joinRequest: JoinRequest): Joiner['role'] {
    return roleOf(joinRequest, this.match.view.listing.guarded);
  }

  /** Gives up the seat of this token. Other nodes call this too. */
  async giveUp(token: string): Promise<void> {
    await this.changeAndSave(() => this.match.giveUp(token));
  }

  /** Other nodes call this too. */
  people(): Person[] {
    return this.match.people;
  }

  /** The operator's kick. Returns whether that person was here. Other nodes call this too. */
  async expel(personId: string): Promise<boolean> {
    return (await this.changeAndSave(() => this.match.expel(personId))) ?? false;
  }

  /** Other nodes call this too. */
  async receiveKick(order: KickOrder): Promise<void> {
    await this.changeAndSave(() => this.match.receiveKick(order));
  }

  expelBanned(banned: Identity): void {
    if (this.runner.guarded(() => this.match.expelBanned(banned))) void this.runner.save();
  }

  /** A tournament's start. Returns whether the battle has begun. Other nodes call this too. */
  async startTeam(): Promise<boolean> {
    await this.changeAndSave(() => this.match.startTeam());
    return this.match.world !== null;
  }

  override onJoin(client: Connection, { auth, ...arrival }: JoinRequest): void {
    client.userData = new ConnectionMonitor(client, this.services.limits);
    const refusal = this.runner.guarded(() => this.match.join(client.sessionId, arrival));
    if (refusal !== null) {
      const reason = refusal ?? 'unavailable';
      this.services.metrics.refusals.inc({ kind: 'join', reason });
      throw new Refused(reason);
    }
    this.seatGate?.add(client.sessionId, auth);
    this.idleTimer.noteActivity();
    this.runner.guarded(() => {
      this.runner.flush();
      this.publishSummary();
      for (const observer of this.runner.observers) observer.joined?.(client.sessionId);
    });
  }

  override onLeave(client: Connection, code?: number): void {
    this.runner.audience.remove(client);
    this.seatGate?.remove(client.sessionId);
    this.runner.guarded(() => {
      this.match.disconnect(client.sessionId, code === CloseCode.CONSENTED);
      for (const observer of this.runner.observers) observer.left?.(client.sessionId);
    });
  }

  /** Stops the match and disconnects everyone. The promise settles when the observers have finished. */
  close(reason: CloseReason, error?: unknown): Promise<void> {
    if (reason !== 'crashed') this.runner.guarded(() => this.runner.flush());
    if (this.closing) return this.closing;
    this.runner.isStopped = true;
    this.runner.tickerHandle?.leave();
    dropReservations(this);
    for (const client of [...this.clients]) this.dismiss(client, reason === 'empty' ? 'idle' : reason);
    void this.disconnect();
    const finishing = this.runner.observers.map(async (observer) => observer.closed?.(reason, error));
    return (this.closing = this.services.onClose(this.roomId, reason, Promise.all(finishing)));
  }

  /** For a change that comes from outside the room's sockets. */
  private async changeAndSave<Result>(change: () => Result): Promise<Result | undefined> {
    if (!(await this.isLive())) throw new Refused('unavailable');
    const result = this.runner.guarded(change);
    this.runner.guarded(() => this.runner.flush());
    this.publishSummary();
    await this.runner.save();
    return result;
  }

  private everySecond(): void {
    for (const client of this.clients) {
      client.userData?.checkAlive();
      if (client.userData?.isTooSlow) this.dismiss(client, 'too_slow');
    }
    this.runner.audience.takeGlimpse();
    this.publishSummary();
    const reason = this.idleTimer.countSecond();
    if (reason) void this.close(reason);
  }

  private openMatch(spec: RoomSpec): Match {
    const { limits, moderator, isDraining, openRematch, passKick } = this.services;
    return openMatch(spec, {
      limits,
      moderator,
      isDraining,
      save: () => void this.runner.save(),
      send: (to, type, message) => this.clients.get(to)?.send<string>(type, message),
      dismiss: (connection, reason) => {
        const client = this.clients.get(connection);
        // Closing the socket calls back into the match, so it waits until the match's current call has returned.
        if (client) queueMicrotask(() => this.dismiss(client, reason));
      },
      passKick,
      openPack: (id) => this.pack.offer(id),
      delayedView: () => this.runner.audience.delayedView,
      openRematch: (lobby) => openRematch(lobby, this.pack.loaded),
    });
  }

  private dismiss(client: Connection, reason: Farewell): void {
    this.services.metrics.dismissals.inc({ reason });
    client.send('farewell', { reason });
    this.kickClient(client.sessionId, CLOSE_CODES[reason] ?? CloseCode.CONSENTED, reason);
  }

  /** Returns the full state for a client that has confirmed its join. The client gets every patch from then on. */
  private subscribe(client: Client): Uint8Array {
    const { runner } = this;
    runner.guarded(() => runner.flush());
    return runner.audience.add(client);
  }

  private receiveFrame(client: Connection, deliver: () => void): void {
    if (!client.userData?.takeFrame()) return this.dismiss(client, 'flooding');
    try {
      deliver();
    } catch {
      this.kickClient(client.sessionId, CloseCode.WITH_ERROR, 'malformed');
    }
  }

  /** Updates the room's record, which other nodes read. */
  private publishSummary(): void {
    const { summary } = this;
    if (JSON.stringify(summary) !== JSON.stringify(this.metadata)) void this.setMetadata(summary);
  }

  private crash(error: unknown): void {
    this.services.log.error({ err: error, match: this.roomId }, 'A match crashed');
    void this.close('crashed', error);
  }
}
