import { joinRefusalOf } from '@holdline/shared/protocol/join-refusals';
import { Client } from 'colyseus.js';
import { countIn, emptyWorkerSample } from './sample.ts';
import { fetchPack, headersFor } from './target.ts';
export function joinErrorOf(reason) {
    return `join refused: ${reason}`;
}
/** What the clients of one worker share. */
export class WorkerContext {
    plan;
    bot;
    sdk;
    sample = emptyWorkerSample();
    rooms = 0;
    clients = 0;
    isStopping = false;
    packs = new Map();
    constructor(plan, bot) {
        this.plan = plan;
        this.bot = bot;
        this.sdk = new Client(plan.url, { headers: headersFor(plan) });
    }
    pack(hash) {
        let pack = this.packs.get(hash);
        if (!pack) {
            this.packs.set(hash, (pack = fetchPack(this.plan, hash)));
            pack.catch(() => this.packs.delete(hash));
        }
        return pack;
    }
    /** Counts an error. Errors are ignored while the test stops, because stopping causes them. */
    fail(error) {
        if (this.isStopping)
            return;
        const message = (error instanceof Error ? error.message : String(error)) || 'the connection failed';
        const reason = joinRefusalOf(message);
        countIn(this.sample.errors, reason ? joinErrorOf(reason) : message);
    }
}
