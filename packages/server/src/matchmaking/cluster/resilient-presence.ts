import { once } from 'node:events';
import { RedisPresence } from '@colyseus/redis-presence';

type Listener = (...values: unknown[]) => void;

/**
 * A Redis presence that survives an outage. Colyseus does not catch failures of these calls, and they can be ignored:
 * subscriptions are renewed when Redis is back, a lost message times out at its sender, and the counts are written
 * again.
 */
export class ResilientPresence extends RedisPresence {
  /** Subscriptions use their own connection, which may reconnect later than the main one. */
  get isListening(): boolean {
    return this.sub.status === 'ready';
  }

  async ready(): Promise<void> {
    if (!this.isListening) await once(this.sub, 'ready');
  }

  reconnect(): void {
    if (this.isListening) this.sub.disconnect(true);
  }

  override subscribe(topic: string, listener: Listener): Promise<this> {
    return super.subscribe(topic, listener).catch(() => this);
  }

  override unsubscribe(topic: string, listener?: Listener): Promise<this> {
    return super.unsubscribe(topic, listener).catch(() => this);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(() => undefined);
  }

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch(() => false);
  }

  /** The default sends QUIT, which would hang if Redis is down. */
  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}
