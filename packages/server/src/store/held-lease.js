/** This node's own view of a lease. It counts from before each request to the store, so it runs out first. */
export class HeldLease {
    leaseMs;
    isLost = false;
    untilMs;
    waiting = [];
    constructor(leaseMs, askedAtMs) {
        this.leaseMs = leaseMs;
        this.untilMs = askedAtMs + leaseMs;
    }
    get isCurrent() {
        return !this.isLost && performance.now() < this.untilMs;
    }
    async check() {
        if (this.isLost || this.isCurrent)
            return !this.isLost;
        return new Promise((resolve) => this.waiting.push(resolve));
    }
    extendFrom(askedAtMs) {
        this.untilMs = Math.max(this.untilMs, askedAtMs + this.leaseMs);
        if (this.isCurrent)
            this.answerWaiting();
    }
    lose() {
        this.isLost = true;
        this.answerWaiting();
    }
    answerWaiting() {
        for (const resolve of this.waiting.splice(0))
            resolve(!this.isLost);
    }
}
