/** A token bucket: `perSecond` on average, and up to `burst` at once. */
export class Allowance {
    perSecond;
    burst;
    tokens;
    refilledMs = performance.now();
    constructor(perSecond, burst) {
        this.perSecond = perSecond;
        this.burst = burst;
        this.tokens = burst;
    }
    take() {
        const nowMs = performance.now();
        this.tokens = Math.min(this.tokens + ((nowMs - this.refilledMs) / 1000) * this.perSecond, this.burst);
        this.refilledMs = nowMs;
        if (this.tokens < 1)
            return false;
        this.tokens--;
        return true;
    }
}
