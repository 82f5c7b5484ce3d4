import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { refuse } from '@holdline/shared/protocol/answers';
import { toTicks } from '@holdline/shared/rules/time';
import { currentData, hashOf, restoreWorld } from '../sim/create-world.ts';
import { step } from '../sim/step.ts';
import { countAbsences } from './absence.ts';
import { answersAfter } from './answer-log.ts';
import { countHold } from './hold.ts';
import { markIdle, newlyIdle, noteInput } from './idleness.ts';
import { disconnect, giveUp, join, joinRefusal } from './joining.ts';
import { catchUp, JOURNALLED_REQUESTS, JournalWriter } from './journal.ts';
import { seatOf } from './party.ts';
import { countdown, countPause, votedPause } from './pause.ts';
import { hasChanges, newMatchState } from './replication/state.ts';
import { replicateTable } from './replication/table.ts';
import { WorldReplicator } from './replication/world-replicator.ts';
import { dispatch } from './requests/dispatch.ts';
import { newPresence } from './seats.ts';
import { migrated, newLobby, progressJson, SNAPSHOT_VERSION, } from './snapshot.ts';
import { requestForSeat } from './stand-in.ts';
import { resultOf, summaryOf } from './summary.ts';
import { connectedSeats, hasEnded, isCalm, isEmpty, isHeld, isOnAutopilot, phaseOf, presenceOf, } from './table.ts';
import { countVotes } from './votes.ts';
const AUTOPILOT_INTERVAL_TICKS = toTicks(0.5);
const IDLE_CHECK_TICKS = toTicks(0.5);
/** The authority over one match: seats, requests, the battle and the replicated state. It has no sockets or timers. */
export class Match {
    pack;
    state = newMatchState();
    table;
    replicator = null;
    /** The table was calm when it was last replicated, and nobody has touched it since, so only the battle needs work. */
    isCalm = false;
    tableReplications = 0;
    /** Each seat's newest answer at the last checkpoint. */
    checkpointAnswers = new Map();
    constructor(pack, lobby, world, host, chat = []) {
        this.pack = pack;
        const presence = Array.from({ length: MAX_PLAYERS }, newPresence);
        const pause = world && countdown();
        this.table = {
            pack,
            host,
            lobby,
            world,
            journal: null,
            presence,
            pause,
            members: new Map(),
            votes: new Map(),
            chat,
            absentHost: null,
            holdTicksLeft: 0,
            clockTicks: 0,
            openingRematch: null,
        };
        Object.assign(this.state, { pack: pack.hash, homeHp: pack.rules.homeHp, homeHpMax: pack.rules.homeHp });
        this.replicate();
    }
    static create(pack, settings, host) {
        return new Match(pack, newLobby(settings), null, host);
    }
    /** A battle comes back paused, and counts down once a player has returned, unless the pause was voted for. */
    static restore(pack, snapshot, host) {
        const lobby = structuredClone(migrated(snapshot).lobby);
        // A rematch gets the server's current pack, which may have fewer levels.
        if (!snapshot.world)
            lobby.level = Math.min(lobby.level, pack.levels.length);
        const world = snapshot.world && restoreWorld(pack, snapshot.world);
        if (world && snapshot.journal)
            catchUp(world, snapshot.journal);
        const match = new Match(pack, lobby, world, host, snapshot.chat?.slice());
        if (snapshot.pausedByVote)
            match.table.pause = votedPause();
        return match;
    }
    /** Null in the lobby. */
    get world() {
        return this.table.world;
    }
    get summary() {
        return summaryOf(this.table);
    }
    /** Moves on whenever the summary may have changed. */
    get revision() {
        return this.tableReplications + (this.table.world?.data.wavesBegun ?? 0);
    }
    get connections() {
        return this.table.members.size;
    }
    get connectedPlayers() {
        return connectedSeats(this.table).length;
    }
    get isRunning() {
        return this.isCalm || phaseOf(this.table) === 'running';
    }
    get botsOnly() {
        return !this.table.lobby.hadPerson;
    }
    joinRefusal(options) {
        return joinRefusal(this.table, options);
    }
    join(connection, options) {
        const refusal = join(this.table, connection, options);
        if (!refusal)
            this.touchTable();
        return refusal;
    }
    /** `deliberate` is for a client that said it was leaving. Either way its token still claims the seat. */
    disconnect(connection, deliberate = false) {
        this.touchTable();
        disconnect(this.table, connection, deliberate);
    }
    /** As `leaveSeat` does, for somebody who has no connection. */
    giveUp(token) {
        this.touchTable();
        const seat = seatOf(this.table.lobby, token);
        const member = seat && presenceOf(this.table, seat).member;
        giveUp(this.table, token);
        if (!member)
            return;
        this.table.members.delete(member.id);
        this.table.host.dismiss(member.id, 'replaced');
    }
    /** Applies it at once. That is the same as queueing it, since commands come first in a tick, but answers sooner. */
    request(connection, type, payload) {
        const sender = this.table.members.get(connection);
        if (!sender)
            return refuse('unavailable');
        this.watchWorld();
        const { seat } = sender;
        const presence = seat && presenceOf(this.table, seat);
        const pingMs = presence?.pingMs;
        if (seat && type !== 'clock' && noteInput(this.table, seat))
            this.touchTable();
        const answer = dispatch(this.table, sender, type, payload);
        if (presence?.pingMs !== pingMs)
            this.isCalm = false;
        return answer instanceof Promise ? answer.then((later) => this.answered(type, later)) : this.answered(type, answer);
    }
    /** 50 ms of real time, in any phase. */
    tick() {
        const { table } = this;
        if (++table.clockTicks % IDLE_CHECK_TICKS === 0)
            this.markIdlePlayers();
        if (!this.isCalm) {
            if (isEmpty(table))
                return;
            countAbsences(table);
            countVotes(table);
            countHold(table);
            this.watchWorld();
            if (isHeld(table))
                return;
            table.pause = countPause(table.pause);
        }
        for (let count = 0; count < table.lobby.speed && table.world?.data.outcome === null && !table.pause; count++) {
            if (table.world.data.tick % AUTOPILOT_INTERVAL_TICKS === 0)
                this.runAutopilots(table.world);
            step(table.world);
        }
    }
    /** Brings `state` up to date for a patch. */
    replicate() {
        this.updateState();
        this.replicator?.endPatch();
        // The time alone is no news, so it rides only on a patch that has some. With no log, nobody is counting bytes.
        if (hasChanges(this.state))
            this.state.tick = this.table.world?.data.tick ?? 0;
    }
    /** The live data and not a copy, since saves are frequent: serialise or restore it before the match goes on. */
    snapshot() {
        const { lobby, world, pause } = this.table;
        return {
            version: SNAPSHOT_VERSION,
            lobby,
            world: world && currentData(world),
            pausedByVote: pause?.kind === 'vote',
        };
    }
    /** A snapshot from which `sinceCheckpoint` then counts. */
    checkpoint() {
        this.table.journal = this.table.world && new JournalWriter(this.table.world);
        this.checkpointAnswers = new Map(this.table.lobby.seats.map((seat) => [seat, seat.answers.entries.at(-1)]));
        return this.snapshot();
    }
    /** `Progress`, as JSON. With the last checkpoint it restores the match as it is now. Null if only a new one can. */
    sinceCheckpoint() {
        const { lobby, world, journal } = this.table;
        if (!world || !journal || journal.isTooLong)
            return null;
        const seats = lobby.seats.map((seat) => ({
            ...seat,
            answers: answersAfter(seat.answers, this.checkpointAnswers.get(seat)),
        }));
        return progressJson({ ...lobby, seats }, journal, world.data.tick);
    }
    /** Covers the battle, or before that the lobby. It leaves out connections and pauses, so a restore keeps it. */
    hash() {
        const { world, lobby } = this.table;
        return hashOf(world ? currentData(world) : lobby);
    }
    result() {
        return resultOf(this.table);
    }
    /** A refusal changes nothing, so the journal stays. Otherwise anyone could make every save a whole snapshot. */
    answered(type, answer) {
        if (answer.ok && !JOURNALLED_REQUESTS.has(type))
            this.touchTable();
        return answer;
    }
    touchTable() {
        this.table.journal = null;
        this.isCalm = false;
    }
    markIdlePlayers() {
        for (const seat of newlyIdle(this.table)) {
            this.touchTable();
            markIdle(this.table, seat);
        }
    }
    /** The replicator must be listening before the first event of a battle. */
    watchWorld() {
        if (this.table.world)
            this.replicator ??= new WorldReplicator(this.table.world, this.state);
    }
    updateState() {
        this.watchWorld();
        if (!this.isCalm || hasEnded(this.table)) {
            replicateTable(this.table, this.state);
            this.tableReplications++;
            this.isCalm = isCalm(this.table);
        }
        this.replicator?.update();
    }
    runAutopilots(world) {
        const seats = this.table.lobby.seats.filter((seat) => isOnAutopilot(this.table, seat));
        if (seats.length > 0)
            this.updateState();
        for (const seat of seats)
            this.table.host.autopilot(this.autopilotSeat(seat, world.data.tick));
    }
    autopilotSeat(seat, tick) {
        const { reserve } = presenceOf(this.table, seat);
        const request = ((type, payload) => {
            this.isCalm = false;
            const answer = requestForSeat(this.table, seat, type, payload);
            if (answer.ok)
                this.updateState();
            return answer;
        });
        const reserved = { reservedCredits: reserve?.credits ?? 0, reservedRage: reserve?.rage ?? 0 };
        return { pack: this.pack, state: this.state, seat: seat.index, tick, ...reserved, request };
    }
}
