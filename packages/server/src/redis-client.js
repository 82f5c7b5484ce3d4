import { isIP } from 'node:net';
import { Redis } from 'ioredis';
const TIMEOUT_MS = 2000;
const PING_MS = 1000;
const RECONNECT_MS = 250;
/**
 * Every connection to Redis is one of these. It never queues: while Redis is away a command fails at once, so that
 * the caller can try again with newer data. It reconnects by itself until `disconnect` is called.
 */
export class RedisClient extends Redis {
    url;
    /** Why the connection last failed, in words for a host. */
    lastFailure = 'no answer';
    constructor(url) {
        super(url, {
            enableOfflineQueue: false,
            autoResendUnfulfilledCommands: false,
            maxRetriesPerRequest: 0,
            // Colyseus renews its subscriptions itself, and unlike ioredis it catches a failure.
            autoResubscribe: false,
            connectTimeout: TIMEOUT_MS,
            commandTimeout: TIMEOUT_MS,
            retryStrategy: () => RECONNECT_MS,
            // After a failover the old primary is a replica, and only a new connection finds the new primary.
            reconnectOnError: ({ message }) => message.includes('READONLY'),
            // These two send INFO and CLIENT, which a Redis user may not be allowed.
            enableReadyCheck: false,
            disableClientInfo: true,
            ...(url.startsWith('rediss:') && { tls: { servername: serverNameOf(url) } }),
        });
        this.url = url;
        this.on('error', (error) => (this.lastFailure = error.message || 'connection refused'));
        this.on('ready', () => {
            const pings = setInterval(() => void this.dropIfSilent(), PING_MS).unref();
            void this.dropIfSilent();
            this.once('close', () => clearInterval(pings));
        });
    }
    /** Colyseus makes its subscriber this way. */
    duplicate() {
        return new RedisClient(this.url);
    }
    /** Only the host, since the URL may hold a password. */
    get place() {
        return new URL(this.url).host;
    }
    /** A Redis whose machine vanishes closes no connection, and TCP takes many minutes to give up. */
    async dropIfSilent() {
        const { stream } = this;
        await this.ping().catch((error) => {
            // An error from Redis itself shows that the link works.
            if (error.name !== 'ReplyError' && !stream.destroyed)
                stream.destroy(new Error('no answer'));
        });
    }
}
/** Hosted Redis often shares an address, and is found by this name. TLS allows no IP address as one. */
function serverNameOf(url) {
    const { hostname } = new URL(url);
    return isIP(hostname) || hostname.startsWith('[') ? undefined : hostname;
}
