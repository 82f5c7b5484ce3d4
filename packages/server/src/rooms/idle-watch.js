/** Long enough to load the page or use a reservation, for a room that nobody will want back later. */
const BRIEF_EMPTY_SECONDS = 15;
/** Decides when a room is no longer worth its place. */
export class IdleWatch {
    match;
    limits;
    emptySeconds = 0;
    idleSeconds = 0;
    constructor(match, limits) {
        this.match = match;
        this.limits = limits;
    }
    noteActivity() {
        this.emptySeconds = this.idleSeconds = 0;
    }
    /** Somebody was just told that the room is there. */
    expectArrival() {
        this.emptySeconds = 0;
    }
    /** Call once a second. Gives the reason to close, if there is one. */
    countSecond() {
        const { match, limits } = this;
        const { phase } = match.state;
        const isPlayed = (phase === 'running' || phase === 'paused') && match.connectedPlayers > 0;
        this.emptySeconds = match.connections === 0 ? this.emptySeconds + 1 : 0;
        this.idleSeconds = isPlayed ? 0 : this.idleSeconds + 1;
        const isSpent = phase === 'won' || phase === 'lost' || match.botsOnly;
        if (this.emptySeconds > Math.min(limits.emptySeconds, isSpent ? BRIEF_EMPTY_SECONDS : Infinity))
            return 'empty';
        return this.idleSeconds > limits.idleSeconds ? 'idle' : null;
    }
}
