import type { Pack } from '@holdline/shared/content/pack';
import { joinRefusalOf } from '@holdline/shared/protocol/join-refusals';
import type { Bot } from '../api/turn.ts';
import { fetchPack } from '../live/target.ts';
import type { Plan } from './plan.ts';
import { countIn, emptyWorkerSample, type WorkerSample } from './sample.ts';

export function joinErrorOf(reason: string): string {
  return `join refused: ${reason}`;
}

/** What the clients of one worker share. */
export class WorkerContext {
  sample: WorkerSample = emptyWorkerSample();
  rooms = 0;
  clients = 0;
  isStopping = false;
  private readonly packs = new Map<string, Promise<Pack>>();

  constructor(
    readonly plan: Plan,
    readonly bot: Promise<Bot>,
  ) {}

  pack(hash: string): Promise<Pack> {
    let pack = this.packs.get(hash);
    if (!pack) {
      this.packs.set(hash, (pack = fetchPack(this.plan, hash)));
      pack.catch(() => this.packs.delete(hash));
    }
    return pack;
  }

  /** Counts an error. Errors are ignored while the test stops, because stopping causes them. */
  fail(error: unknown): void {
    if (this.isStopping) return;
    const message = (error instanceof Error ? error.message : String(error)) || 'the connection failed';
    const reason = joinRefusalOf(message);
    countIn(this.sample.errors, reason ? joinErrorOf(reason) : message);
  }
}
