import { RateLimiterMemory } from 'rate-limiter-flexible';
import { refusalIn, Refused } from '../hosting/refused.ts';
import { addressOf, isDirectLoopback, isDirectOperator, parseProxyTrust } from './caller.ts';
const perMinute = (points) => new RateLimiterMemory({ points, duration: 60 });
/** The limits on each address. Past one, its methods throw `Refused`. */
export class Gate {
    settings;
    trust;
    calls;
    creations;
    guesses;
    restores;
    connections = new Map();
    constructor(settings) {
        this.settings = settings;
        this.trust = parseProxyTrust(settings.trustProxy);
        this.calls = perMinute(settings.maxApiCallsPerMinute);
        this.creations = perMinute(settings.maxCreationsPerMinute);
        this.guesses = perMinute(settings.maxGuessesPerMinute);
        // After a restart, each of an address's connections may need a match brought back.
        this.restores = perMinute(settings.maxConnectionsPerAddress);
    }
    countCall(request) {
        return this.spend(this.calls, request);
    }
    countCreation(request) {
        return this.spend(this.creations, request);
    }
    /** Or one address could fill the server from its own old saves. Only a restore that succeeds stays counted. */
    async countRestore(request, restore) {
        let restored = null;
        try {
            await this.spend(this.restores, request);
            return (restored = await restore());
        }
        finally {
            const address = this.limitedAddress(request);
            if (address && !restored)
                await this.restores.reward(address);
        }
    }
    /**
     * Runs a look-up by code or password, which throws `Refused` for `unknown_code` or `password` if that was wrong.
     * After too many of those even a right one is refused, or the refusals would tell them apart.
     */
    async guess(request, attempt) {
        const address = this.limitedAddress(request);
        if (!address)
            return attempt();
        const refuseIfSpent = async () => {
            if ((await this.guesses.get(address))?.remainingPoints === 0)
                throw new Refused('rate_limited');
        };
        await refuseIfSpent();
        let found;
        try {
            found = await attempt();
        }
        catch (error) {
            const reason = refusalIn(error);
            if (reason === 'unknown_code' || reason === 'password')
                await this.spend(this.guesses, request);
            throw error;
        }
        // Guesses sent together all pass the first check.
        await refuseIfSpent();
        return found;
    }
    mayConnect(request) {
        const address = this.limitedAddress(request);
        return !address || (this.connections.get(address) ?? 0) < this.settings.maxConnectionsPerAddress;
    }
    countConnection(request, socket) {
        const address = this.limitedAddress(request);
        if (!address)
            return;
        this.connections.set(address, (this.connections.get(address) ?? 0) + 1);
        socket.once('close', () => {
            const left = (this.connections.get(address) ?? 1) - 1;
            if (left > 0)
                this.connections.set(address, left);
            else
                this.connections.delete(address);
        });
    }
    /** Null for a caller that no limit applies to. */
    limitedAddress(request) {
        const isExempt = isDirectLoopback(request) || isDirectOperator(request, this.settings.operatorKey);
        return isExempt ? null : addressOf(request, this.trust);
    }
    async spend(limiter, request) {
        const address = this.limitedAddress(request);
        if (address)
            await limiter.consume(address).catch(() => Promise.reject(new Refused('rate_limited')));
    }
}
