import { lookup, type Pack } from '@holdline/shared/content/pack';
import { refuse, type Answer } from '@holdline/shared/protocol/answers';
import type { JoinRefusal } from '@holdline/shared/protocol/join-refusals';
import { REQUESTS } from '@holdline/shared/protocol/requests';
import { MatchState } from '@holdline/shared/state/match-state';
import { hashOf, hashWorld } from '../sim/create-world.ts';
import { step } from '../sim/step.ts';
import type { World } from '../sim/world.ts';
import { tickAbsences } from './absence.ts';
import { tickAutopilots } from './autopilot.ts';
import { cloneContext } from './clone.ts';
import {
  clockOf,
  connectedSeats,
  isDelayed,
  isEmpty,
  isWaitingForLoad,
  newContext,
  phaseOf,
  type MatchContext,
} from './context.ts';
import type { ConnectionId, MatchClock, MatchEnvironment } from './environment.ts';
import { planLobby } from './expedition/stages.ts';
import { recordHistory } from './history.ts';
import { recordInput, tickIdleness } from './idleness.ts';
import { disconnect, giveUpAndDismiss, join, joinRefusal, type Arrival } from './joining.ts';
import { kick, receiveKick, remove, type KickOrder } from './kicks.ts';
import { tickLoading } from './loading.ts';
import { tickPause } from './pause.ts';
import { overlaps, type Identity, type Person } from './people.ts';
import type { TimedPing } from './pings.ts';
import { tickNextStage } from './rematch.ts';
import { replicateHistory } from './replication/history.ts';
import { replicateLobby, replicateSettings } from './replication/lobby.ts';
import { hasChanges } from './replication/state.ts';
import { WorldReplicator } from './replication/world-replicator.ts';
import { dispatch } from './requests/dispatch.ts';
import { peopleIn } from './roster.ts';
import { progressOf, restoreContext, snapshotOf, takeCheckpoint } from './saving.ts';
import { newLobby, type MatchSettings, type MatchSnapshot } from './snapshot.ts';
import { startTeam } from './start.ts';
import {
  hasOnlyBots,
  resultOf,
  summaryOf,
  viewOf,
  type BattleResult,
  type MatchSummary,
  type MatchView,
} from './summary.ts';
import { tickVotes } from './votes.ts';

/** One match, as the rest of the server uses it. It has no sockets or timers, so its owner calls `tick`. */
export class Match {
  readonly state = new MatchState();
  private replicator: WorldReplicator | null = null;

  private constructor(private readonly context: MatchContext) {
    if (context.env.isHeadless) return;
    // Delayed spectators begin from the state as it is here, so the rest waits for the first patch.
    if (context.lobby.delay > 0) replicateSettings(context, this.state);
    else this.replicate();
  }

  static create(pack: Pack, settings: MatchSettings, env: MatchEnvironment): Match {
    const context = newContext(pack, newLobby(settings), env);
    planLobby(context);
    return new Match(context);
  }

  /** A battle is restored paused. It counts down when a player returns, unless the party had voted to pause. */
  static restore(pack: Pack, snapshot: MatchSnapshot, env: MatchEnvironment): Match {
    return new Match(restoreContext(pack, snapshot, env));
  }

  clone(env: MatchEnvironment): Match {
    return new Match(cloneContext(this.context, env));
  }

  /** Null in the lobby. It is for reading: a change that is not a command is missing from the journal. */
  get world(): World | null {
    return this.context.world;
  }

  get pack(): Pack {
    return this.context.pack;
  }

  get summary(): MatchSummary {
    return summaryOf(this.context);
  }

  get view(): MatchView {
    return viewOf(this.context);
  }

  get clock(): MatchClock {
    return clockOf(this.context);
  }

  get people(): Person[] {
    return peopleIn(this.context);
  }

  get recentPings(): TimedPing[] {
    return this.context.pings.recentAt(this.context.world?.data.tick ?? 0);
  }

  get connections(): number {
    return this.context.connections.size;
  }

  get connectedPlayers(): number {
    return connectedSeats(this.context).length;
  }

  get isRunning(): boolean {
    return phaseOf(this.context) === 'running';
  }

  get botsOnly(): boolean {
    return hasOnlyBots(this.context);
  }

  /** Whether this connection must be kept behind. One that the match doesn't know is. */
  isDelayed(id: ConnectionId): boolean {
    return isDelayed(this.context, this.context.connections.get(id));
  }

  joinRefusal(options: Arrival): JoinRefusal | null {
    return joinRefusal(this.context, options);
  }

  join(id: ConnectionId, options: Arrival): JoinRefusal | null {
    return join(this.context, id, options);
  }

  /** `deliberate` means that the client said it was leaving. In both cases its token still claims the seat. */
  disconnect(id: ConnectionId, deliberate = false): void {
    disconnect(this.context, id, deliberate);
  }

  /** Does what the `leaveSeat` request does, for a caller who has only the token. */
  giveUp(token: string): void {
    giveUpAndDismiss(this.context, token);
  }

  /** The operator's kick. Returns whether that person was here. */
  expel(personId: string): boolean {
    const person = this.people.find(({ id }) => id === personId);
    if (person) kick(this.context, person, null);
    return person !== undefined;
  }

  /** A kick from the party's previous match, made after this one had opened. */
  receiveKick(order: KickOrder): void {
    receiveKick(this.context, order);
  }

  /** Removes everybody whom a ban covers. The ban, and not the party, keeps them out. Returns whether there were any. */
  expelBanned(banned: Identity): boolean {
    const people = this.people.filter(({ identity }) => overlaps(identity, banned));
    for (const person of people) remove(this.context, person, 'banned');
    return people.length > 0;
  }

  startTeam(): void {
    startTeam(this.context);
  }

  /** Applies a request at once. A queue would give the same result, since commands come first in a tick. */
  request(id: ConnectionId, type: string, payload: unknown): Answer | Promise<Answer> {
    const sender = this.context.connections.get(id);
    if (!sender) return refuse('unavailable');
    this.listenForEvents();
    if (sender.seat && !lookup(REQUESTS, type)?.automatic) recordInput(this.context, sender.seat);
    return dispatch(this.context, sender, type, payload);
  }

  /** Advances the match by 50 ms of real time, in any phase. */
  tick(): void {
    const { context } = this;
    context.clockTicks++;
    if (isEmpty(context)) return;
    tickIdleness(context);
    tickAbsences(context);
    tickVotes(context);
    tickLoading(context);
    this.listenForEvents();
    if (isWaitingForLoad(context)) return;
    context.pause = tickPause(context.pause);

    const { world } = context;
    for (let count = 0; count < context.lobby.speed && world?.data.outcome === null && !context.pause; count++) {
      tickAutopilots(context, world, this.state, () => this.updateState());
      step(world);
      recordHistory(context.lobby, world);
    }
    tickNextStage(context);
  }

  /** Brings `state` up to date for a patch. */
  replicate(): void {
    this.updateState();
    this.replicator?.endPatch();
    // These are written only along with other changes, so that an unchanged match sends no patch.
    if (!hasChanges(this.state)) return;
    this.state.tick = this.context.world?.data.tick ?? 0;
    replicateHistory(this.context.lobby.history, this.state);
  }

  /** Returns the live data, not a copy. Serialise or restore it before the match changes. */
  snapshot(): MatchSnapshot {
    return snapshotOf(this.context);
  }

  /** Takes a snapshot and starts a new journal from it. */
  checkpoint(): MatchSnapshot {
    return takeCheckpoint(this.context);
  }

  /** `Progress` as JSON, which with the last checkpoint restores the match. Null if a new checkpoint is needed. */
  sinceCheckpoint(): string | null {
    const progress = progressOf(this.context);
    return progress && JSON.stringify(progress);
  }

  /** A hash of the battle, or of the lobby before it. It omits connections and pauses, so a restore keeps it. */
  hash(): string {
    const { world, lobby } = this.context;
    return world ? hashWorld(world) : hashOf(lobby);
  }

  result(): BattleResult | null {
    return resultOf(this.context);
  }

  /** Clients are shown a battle's events, so the replicator must be listening before the first. */
  private listenForEvents(): void {
    if (!this.context.env.isHeadless) this.attachReplicator();
  }

  private attachReplicator(): void {
    const { world, env } = this.context;
    if (world) this.replicator ??= new WorldReplicator(world, this.state, !env.isHeadless);
  }

  private updateState(): void {
    this.attachReplicator();
    replicateLobby(this.context, this.state);
    this.replicator?.update();
  }
}
