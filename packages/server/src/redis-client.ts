import { isIP } from 'node:net';
import { Redis } from 'ioredis';

const TIMEOUT_MS = 2000;
const PING_MS = 1000;
const RECONNECT_MS = 250;

/**
 * The client for every connection to Redis. It never queues: while Redis is down a command fails at once, so that
 * the caller can try again with newer data. It reconnects by itself until `disconnect` is called.
 */
export class RedisClient extends Redis {
  /** Why the connection last failed, for messages to the operator. */
  lastFailure = 'no answer';

  constructor(readonly url: string) {
    super(url, {
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      // Colyseus renews its subscriptions itself, and unlike ioredis it catches a failure.
      autoResubscribe: false,
      connectTimeout: TIMEOUT_MS,
      commandTimeout: TIMEOUT_MS,
      // This timer runs even if the connection is already down, and would keep the process alive.
      disconnectTimeout: RECONNECT_MS,
      retryStrategy: () => RECONNECT_MS,
      // After a failover the old primary is a replica, and only a new connection finds the new primary.
      reconnectOnError: ({ message }) => message.includes('READONLY'),
      // These two send INFO and CLIENT, which a Redis user may not be allowed.
      enableReadyCheck: false,
      disableClientInfo: true,
      ...(url.startsWith('rediss:') && { tls: { servername: serverNameOf(url) } }),
    });
    this.on('error', (error: Error) => (this.lastFailure = error.message || 'connection refused'));
    this.on('ready', () => {
      const pings = setInterval(() => void this.dropIfSilent(), PING_MS).unref();
      void this.dropIfSilent();
      this.once('close', () => clearInterval(pings));
    });
  }

  /** Colyseus calls this to make its subscriber connection. */
  override duplicate(): RedisClient {
    return new RedisClient(this.url);
  }

  /** The host and port, for messages. The whole URL may hold a password. */
  get place(): string {
    return new URL(this.url).host;
  }

  /** If Redis's machine disappears, no connection is closed, and TCP takes many minutes to notice. */
  private async dropIfSilent(): Promise<void> {
    const { stream } = this;
    await this.ping().catch((error: Error) => {
      // An error from Redis itself shows that the link works.
      if (error.name !== 'ReplyError' && !stream.destroyed) stream.destroy(new Error('no answer'));
    });
  }
}

/** The TLS server name (SNI), which hosted Redis often needs. An IP address is not allowed as one. */
function serverNameOf(url: string): string | undefined {
  const { hostname } = new URL(url);
  return isIP(hostname) || hostname.startsWith('[') ? undefined : hostname;
}
