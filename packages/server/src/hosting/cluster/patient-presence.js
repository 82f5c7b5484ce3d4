import { once } from 'node:events';
import { RedisPresence } from '@colyseus/redis-presence';
/**
 * Colyseus makes these calls with no `catch`. None needs one: subscriptions are renewed when Redis is back, a lost
 * message times out at its sender, and the counts are written again.
 */
export class PatientPresence extends RedisPresence {
    /** Messages come over a connection of their own, which may be back later than the other. */
    get isListening() {
        return this.sub.status === 'ready';
    }
    async ready() {
        if (!this.isListening)
            await once(this.sub, 'ready');
    }
    reconnect() {
        if (this.isListening)
            this.sub.disconnect(true);
    }
    subscribe(topic, listener) {
        return super.subscribe(topic, listener).catch(() => this);
    }
    unsubscribe(topic, listener) {
        return super.unsubscribe(topic, listener).catch(() => this);
    }
    publish(topic, data) {
        return super.publish(topic, data).catch(() => undefined);
    }
    hset(key, field, value) {
        return super.hset(key, field, value).catch(() => false);
    }
    /** `quit` would wait for a Redis that may be away. */
    shutdown() {
        this.sub.disconnect();
        this.pub.disconnect();
    }
}
