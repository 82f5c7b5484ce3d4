import { randomBytes, randomInt } from 'node:crypto';
import { ClientState, CloseCode, Protocol, Room } from '@colyseus/core';
import { refuse } from '@holdline/shared/protocol/answers';
import { TICKS_PER_SECOND } from '@holdline/shared/rules/time';
import { playSeat } from '../bots/autopilot.ts';
import { Refused } from '../hosting/refused.ts';
import { Match } from '../match/match.ts';
import { ConnectionBudget } from './connection-budget.ts';
import { Driver } from './driver.ts';
import { IdleWatch } from './idle-watch.ts';
/** These change nothing that can't wait for the next patch. */
const QUIET_REQUESTS = new Set(['seat', 'clock', 'active', 'chat', 'chatLog', 'ping', 'preview']);
/** After the other farewells there is nothing to come back to. */
const CLOSE_CODES = {
    restarting: CloseCode.SERVER_SHUTDOWN,
    crashed: CloseCode.WITH_ERROR,
    too_slow: CloseCode.WITH_ERROR,
    flooding: CloseCode.WITH_ERROR,
};
/** Connects one match to its sockets. The rules are all in `Match`; whatever throws here ends this room alone. */
export class MatchRoom extends Room {
    autoDispose = false;
    /** The ticker sends the patches. Null would start a timer of Colyseus's own instead. */
    patchRate = 2 ** 30;
    match;
    driver;
    loaded;
    /** Whether it came back from a save. */
    wasRestored = false;
    parts;
    idleWatch;
    place = null;
    closing = null;
    publishedRevision = -1;
    get summary() {
        const { summary, state, botsOnly, connectedPlayers } = this.match;
        return { listing: { code: this.roomId, ...summary }, isPublic: state.public, botsOnly, connectedPlayers };
    }
    /** Colyseus otherwise shows it only through its driver, which may be out of reach. */
    get record() {
        return this['_listing'];
    }
    async onCreate({ code, loaded, start, parts }) {
        this.roomId = code;
        this.parts = parts;
        this.loaded = loaded;
        this.wasRestored = 'saved' in start;
        this.match =
            'options' in start
                ? Match.create(loaded.pack, { ...start.options, seed: randomInt(2 ** 31) }, this.host())
                : Match.restore(loaded.pack, 'saved' in start ? start.saved : start.rematch, this.host());
        this.idleWatch = new IdleWatch(this.match, parts.settings);
        this.driver = new Driver(this.match, {
            secondPassed: () => this.countSecond(),
            slowed: () => parts.log.warn({ match: this.roomId }, 'A battle is too heavy for this server, and runs slower'),
            crashed: (error) => this.crash(error),
        });
        this.setSerializer(this.driver.stream);
        this.state = this.match.state;
        this.driver.flush();
        this.metadata = this.summary;
        this.screenFrames();
        this.answerEveryType();
        for (const plugin of parts.plugins)
            if (plugin.observe)
                this.driver.observe(await plugin.observe(this));
    }
    /** Called once Colyseus has registered the room. */
    begin() {
        this.place = this.parts.rooms.ticker.add(this.driver);
    }
    /** Whether a join can work. Asked by this node or another. */
    async isLive() {
        this.idleWatch.expectArrival();
        return (await this.driver.lease.check()) && !this.closing;
    }
    /** Asked before a socket is opened, by this node or another. */
    async refusalFor(entrant) {
        return (await this.isLive()) ? this.match.joinRefusal(entrant) : 'unavailable';
    }
    /** Called by this node or another. */
    async giveUp(token) {
        if (!(await this.isLive()))
            throw new Refused('unavailable');
        this.driver.guarded(() => this.match.giveUp(token));
        await this.flushObservers();
    }
    onJoin(client, entrant) {
        client.userData = new ConnectionBudget(client, this.parts.settings);
        const refusal = this.driver.guarded(() => this.match.join(client.sessionId, entrant));
        if (refusal !== null) {
            const reason = refusal ?? 'unavailable';
            this.parts.metrics.refusals.inc({ kind: 'join', reason });
            throw new Refused(reason);
        }
        this.idleWatch.noteActivity();
        this.driver.guarded(() => {
            this.driver.flush();
            this.publishSummary();
            for (const observer of this.driver.observers)
                observer.joined?.(client.sessionId);
        });
    }
    onLeave(client, code) {
        this.driver.stream.audience.remove(client);
        this.driver.guarded(() => {
            this.match.disconnect(client.sessionId, code === CloseCode.CONSENTED);
            for (const observer of this.driver.observers)
                observer.left?.(client.sessionId);
        });
    }
    /** Freezes the match and sends everyone away. The promise settles when the observers have finished. */
    close(reason, error) {
        if (reason !== 'crashed')
            this.driver.guarded(() => this.driver.flush());
        if (this.closing)
            return this.closing;
        this.driver.isStopped = true;
        this.place?.leave();
        for (const client of [...this.clients])
            this.dismiss(client, reason === 'empty' ? 'idle' : reason);
        void this.disconnect();
        const finishing = this.driver.observers.map(async (observer) => observer.closed?.(reason, error));
        return (this.closing = this.parts.rooms.retire(this, reason, Promise.all(finishing)));
    }
    async flushObservers() {
        await Promise.all(this.driver.observers.map(async (observer) => observer.flush?.()));
    }
    countSecond() {
        for (const client of this.clients) {
            client.userData?.checkPulse();
            if (client.userData?.isTooSlow)
                this.dismiss(client, 'too_slow');
        }
        if (this.match.revision !== this.publishedRevision)
            this.publishSummary();
        const reason = this.idleWatch.countSecond();
        if (reason)
            void this.close(reason);
    }
    host() {
        return {
            limits: this.parts.settings,
            newToken: () => randomBytes(18).toString('base64url'),
            send: (to, type, message) => this.clients.get(to)?.send(type, message),
            dismiss: (connection, reason) => {
                const client = this.clients.get(connection);
                // The match is in the middle of something, and shouldn't hear of the departure until it is done.
                if (client)
                    queueMicrotask(() => this.dismiss(client, reason));
            },
            autopilot: playSeat,
            openRematch: (lobby) => this.parts.rooms.openRematch(lobby),
        };
    }
    dismiss(client, reason) {
        this.parts.metrics.dismissals.inc({ reason });
        client.send('farewell', { reason });
        this.kickClient(client.sessionId, CLOSE_CODES[reason] ?? CloseCode.CONSENTED, reason);
    }
    /** Colyseus has no hook ahead of a frame, and some frames make it throw, which would end the process. */
    screenFrames() {
        const deliver = this['_onMessage'].bind(this);
        this['_onMessage'] = (client, frame) => {
            if (!client.userData?.takeFrame())
                return this.dismiss(client, 'flooding');
            const { driver } = this;
            const wasJoining = client.state === ClientState.JOINING;
            // The whole state is about to be sent, and must not hold changes that a patch will then repeat.
            if (wasJoining && frame[0] === Protocol.JOIN_ROOM)
                driver.guarded(() => driver.flush());
            try {
                deliver(client, frame);
                if (wasJoining && client.state === ClientState.JOINED)
                    driver.stream.audience.add(client);
            }
            catch {
                this.kickClient(client.sessionId, CloseCode.WITH_ERROR, 'malformed');
            }
        };
    }
    /** Colyseus rejects a request whose type has no handler of its own, and its wildcard doesn't cover requests. */
    answerEveryType() {
        const handlersOf = (_, type) => [
            (client, payload) => this.answer(client, type, payload),
        ];
        this['onMessageEvents'].events = new Proxy({}, { get: handlersOf });
    }
    answer(client, type, payload) {
        const { lease } = this.driver;
        this.parts.metrics.requests.inc();
        if (!client.userData?.requests.take())
            return this.settle(type, refuse('rate_limited'));
        if (lease.isCurrent)
            return this.apply(client, type, payload);
        return lease
            .check()
            .then((isHeld) => (isHeld ? this.apply(client, type, payload) : this.settle(type, refuse('unavailable'))));
    }
    apply(client, type, payload) {
        const answer = this.driver.guarded(() => this.match.request(client.sessionId, type, payload)) ?? refuse('unavailable');
        if (!(answer instanceof Promise))
            return this.settle(type, answer);
        return answer.then(async (later) => {
            const settled = this.settle(type, later);
            if (later.ok)
                await this.flushObservers();
            return settled;
        }, (error) => (this.crash(error), refuse('unavailable')));
    }
    settle(type, answer) {
        if (!answer.ok) {
            this.parts.metrics.refusals.inc({ kind: 'request', reason: answer.reason });
            return answer;
        }
        if (type === 'clock')
            return this.withFraction(answer);
        this.idleWatch.noteActivity();
        if (QUIET_REQUESTS.has(type))
            return answer;
        this.driver.guarded(() => {
            this.driver.flush();
            this.place?.patched();
            for (const observer of this.driver.observers)
                observer.accepted?.(type);
        });
        return answer;
    }
    withFraction(clock) {
        return { ...clock, tick: clock.tick + ((this.place?.fraction() ?? 0) * clock.rate) / TICKS_PER_SECOND };
    }
    publishSummary() {
        const { summary } = this;
        this.publishedRevision = this.match.revision;
        if (JSON.stringify(summary) !== JSON.stringify(this.metadata))
            void this.setMetadata(summary);
    }
    crash(error) {
        this.parts.log.error({ err: error, match: this.roomId }, 'A match crashed');
        void this.close('crashed', error);
    }
}
