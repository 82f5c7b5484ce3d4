import type { Pack } from '@holdline/shared/content/pack';
import { refuse } from '@holdline/shared/protocol/answers';
import type { Farewell, Messages, MessageType } from '@holdline/shared/protocol/messages';
import type { Requester, Seating } from '@holdline/shared/protocol/requests';
import type { MatchState } from '@holdline/shared/state/match-state';
import { tickRateOf } from '@holdline/shared/state/rate';
import { batch, computed, signal, type Signal } from '@preact/signals';
import { fetchPack, packIdOf } from './api.ts';
import { MatchClock } from './clock.ts';
import type { Connection, ConnectionEvent } from './connection.ts';
import { failureOf, isRetryable, type Failure } from './failure.ts';
import type { ConnectionStatus, MatchSession } from './feed.ts';
import { Heartbeat } from './heartbeat.ts';

/** The session doesn't reconnect after these. For example, two tabs would keep taking one seat from each other. */
const FINAL_FAREWELLS: readonly Farewell[] = [
  'replaced',
  'kicked',
  'idle',
  'closed_by_admin',
  'kicked_by_admin',
  'banned',
];
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
const PACK_RETRY_MS = 1000;

/** Why a session closed, if the player didn't close it. */
export type CloseReason = `farewell.${Farewell}` | `refusal.${Failure}`;

/** Opens a new connection to the same match: to the token's seat, or as a spectator if the token is null. */
type Rejoin = (token: string | null) => Promise<Connection>;

function hasOtherPack(state: MatchState, pack: Pack): boolean {
  return state.pack !== pack.hash || state.packId !== packIdOf(pack);
}

/** The pack that the state has when this settles, even if the host chooses again meanwhile. */
export async function fetchPackOf(match: { state: MatchState }): Promise<Pack> {
  const pack = await fetchPack(match.state.pack, match.state.packId);
  return hasOtherPack(match.state, pack) ? fetchPackOf(match) : pack;
}

/** A live match that reconnects by itself whenever its connection is lost. */
export class LiveSession implements MatchSession {
  readonly code: string;
  readonly revision = signal(0);
  readonly epoch = signal(0);
  readonly status = signal<ConnectionStatus>('connected');
  readonly pingMs = signal(0);
  readonly seating = signal<Seating>({ role: 'spectator' });
  readonly seat = computed(() => (this.seating.value.role === 'player' ? this.seating.value.seat : null));
  readonly token = computed(() => (this.seating.value.role === 'player' ? this.seating.value.token : null));
  /** The reason that the server gave for closing the connection that is now being replaced. */
  readonly farewell = signal<Farewell | null>(null);
  /** False while the server says that it can't save the match. */
  readonly saving = signal(true);
  readonly closeReason = signal<CloseReason | null>(null);
  /** The number of connections started so far. */
  readonly connectionCount = signal(0);
  readonly isLoadingPack = signal(false);

  private readonly clock = new MatchClock(() => this.markTimeJump());
  private readonly listeners = new Set<(event: ConnectionEvent) => void>();
  private readonly loadedPack: Signal<Pack>;
  private heartbeat: Heartbeat | null = null;
  private lastSeq = 0;
  private isDrawn = false;

  constructor(
    private connection: Connection,
    pack: Pack,
    private readonly rejoin: Rejoin,
  ) {
    this.code = connection.code;
    this.loadedPack = signal(pack);
    this.setSeating(connection.seating);
  }

  get state(): MatchState {
    return this.connection.state;
  }

  get pack(): Pack {
    return this.loadedPack.value;
  }

  tick(): number {
    return this.clock.tick();
  }

  /** Starts to deliver messages, including those that have already arrived. */
  start(): void {
    const { connection } = this;
    this.heartbeat = new Heartbeat({
      probe: () => void this.measure(connection),
      onSilence: () => this.suspend(),
      onTimeout: () => void this.reconnect(),
    });
    batch(() => {
      this.setSeating(connection.seating);
      this.clock.reset(connection.clock.tick, connection.clock.rate, connection.clock.roundTripMs);
      this.status.value = 'connected';
      this.farewell.value = null;
      this.saving.value = true;
      this.announceState();
    });
    connection.listen((event) => this.receive(event));
    if (this.isDrawn) this.reportDrawn();
    this.connectionCount.value++;
  }

  reportDrawn(): void {
    this.isDrawn = true;
    void this.connection.request('drawn');
  }

  /** Starts a new epoch, so that views skip the events that they missed. */
  markTimeJump(): void {
    this.epoch.value = this.epoch.peek() + 1;
  }

  // A request is never retried automatically, so that a lost answer can't cause a second purchase.
  readonly request: Requester = async (type, payload) => {
    if (this.status.peek() !== 'connected') return refuse('unavailable');
    // The server ignores `seq` on a request that isn't numbered, so the client needs no list of those that are.
    const answer = await this.connection.request(type, { ...payload, seq: ++this.lastSeq } as typeof payload);
    if (answer.ok && type === 'takeSeat') this.setSeating(answer as unknown as Seating);
    // A delayed spectator who takes a seat has just been sent all that they were behind by.
    if (answer.ok && type === 'takeSeat' && this.state.delay > 0) this.markTimeJump();
    if (answer.ok && type === 'leaveSeat') this.setSeating({ role: 'spectator' });
    return answer;
  };

  /** Asks for the seat again, since a match that becomes guarded gives its players an invite. */
  async refreshSeating(): Promise<void> {
    const answer = await this.request('seat');
    if (answer.ok) this.setSeating(answer);
  }

  onMessage<Type extends MessageType>(type: Type, listener: (message: Messages[Type]) => void): () => void {
    const filter = (event: ConnectionEvent): void => {
      if (event.type === type && 'message' in event) listener(event.message as Messages[Type]);
    };
    this.listeners.add(filter);
    return () => this.listeners.delete(filter);
  }

  close(closeReason: CloseReason | null = null): void {
    if (this.isClosed()) return;
    this.heartbeat?.stop();
    this.clock.freeze();
    this.connection.close(true);
    batch(() => {
      this.status.value = 'closed';
      this.closeReason.value = closeReason;
    });
  }

  private isClosed(): boolean {
    return this.status.peek() === 'closed';
  }

  private setSeating(seating: Seating): void {
    // The sequence never goes back: a stalled connection may still deliver a number that the server hasn't seen yet.
    if (seating.role === 'player') this.lastSeq = Math.max(this.lastSeq, Math.floor(seating.seq));
    this.seating.value = seating;
  }

  /** Views would look a new pack's levels and heroes up in the old one, so they hear of a state once its pack is here. */
  private announceState(): void {
    if (this.isLoadingPack.peek()) return;
    if (hasOtherPack(this.state, this.loadedPack.peek())) void this.loadPack();
    else this.revision.value++;
  }

  private async loadPack(): Promise<void> {
    this.isLoadingPack.value = true;
    let pack = this.loadedPack.peek();
    while (hasOtherPack(this.state, pack)) {
      const fetched = await fetchPackOf(this).catch(() => null);
      if (fetched) pack = fetched;
      else await new Promise((resolve) => setTimeout(resolve, PACK_RETRY_MS));
      if (this.isClosed()) return;
    }
    batch(() => {
      this.loadedPack.value = pack;
      this.isLoadingPack.value = false;
      this.revision.value++;
    });
  }

  private receive(event: ConnectionEvent): void {
    if (event.type === 'closed') return void this.reconnect();
    this.markAlive();
    if (event.type === 'patch') {
      this.clock.applyPatch(this.state.tick, tickRateOf(this.state));
      this.announceState();
    } else if (event.type === 'saving') {
      this.saving.value = event.message.ok;
    } else if (event.type === 'farewell') {
      const { reason } = event.message;
      if (FINAL_FAREWELLS.includes(reason)) this.close(`farewell.${reason}`);
      else this.farewell.value = reason;
    }
    for (const listener of this.listeners) listener(event);
  }

  private async measure(connection: Connection): Promise<void> {
    const sentAtMs = performance.now();
    const answer = await connection.request('clock', { ping: this.pingMs.peek() });
    if (!answer.ok || this.isClosed()) return;
    const roundTripMs = performance.now() - sentAtMs;
    this.markAlive();
    this.pingMs.value = Math.round(roundTripMs);
    this.clock.measure(answer.tick, answer.rate, roundTripMs);
  }

  private markAlive(): void {
    this.heartbeat?.received();
    this.status.value = 'connected';
  }

  private suspend(): void {
    this.clock.freeze();
    this.status.value = 'reconnecting';
  }

  private async reconnect(): Promise<void> {
    this.heartbeat?.stop();
    this.connection.close();
    this.suspend();
    for (let waitMs = FIRST_RETRY_MS; ; waitMs = Math.min(waitMs * 2, LONGEST_RETRY_MS)) {
      // The delay has jitter, so that the clients of a restarted server don't all reconnect at once.
      await new Promise((resolve) => setTimeout(resolve, waitMs * (0.5 + Math.random() / 2)));
      if (this.isClosed()) return;
      const outcome = await this.rejoin(this.token.peek()).catch(failureOf);
      if (typeof outcome !== 'string') {
        if (this.isClosed()) return outcome.close(true);
        this.connection = outcome;
        return this.start();
      }
      if (!isRetryable(outcome)) return this.close(`refusal.${outcome}`);
    }
  }
}
