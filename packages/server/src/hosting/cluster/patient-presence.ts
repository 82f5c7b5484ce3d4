import { once } from 'node:events';
import { RedisPresence } from '@colyseus/redis-presence';

type Listener = (...values: unknown[]) => void;

/**
 * Colyseus makes these calls with no `catch`. None needs one: subscriptions are renewed when Redis is back, a lost
 * message times out at its sender, and the counts are written again.
 */
export class PatientPresence extends RedisPresence {
  /** Messages come over a connection of their own, which may be back later than the other. */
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

  /** `quit` would wait for a Redis that may be away. */
  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}
