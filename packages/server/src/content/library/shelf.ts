export interface ShelfLimits {
  size: number;
  /** A value that isn't asked for is dropped after this long. */
  lingerMs: number;
  /** The pause after each load, which bounds the work that callers can cause. */
  restMs: number;
}

/** Loads values one at a time, and keeps the latest few for a short while. Callers who want the same one share a load. */
export class Shelf<Value> {
  private readonly kept = new Map<string, { value: Value; timer: NodeJS.Timeout }>();
  private readonly loading = new Map<string, Promise<Value | null>>();
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly limits: ShelfLimits) {}

  get size(): number {
    return this.kept.size;
  }

  async get(key: string, load: () => Promise<Value | null>): Promise<Value | null> {
    const value = this.kept.get(key)?.value ?? (await (this.loading.get(key) ?? this.enqueue(key, load)));
    if (value !== null) this.keep(key, value);
    return value;
  }

  clear(): void {
    for (const key of this.kept.keys()) this.drop(key);
  }

  private enqueue(key: string, load: () => Promise<Value | null>): Promise<Value | null> {
    const loading = this.turn.then(load).finally(() => this.loading.delete(key));
    const rest = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, this.limits.restMs));
    this.loading.set(key, loading);
    this.turn = loading.then(rest, rest);
    return loading;
  }

  private keep(key: string, value: Value): void {
    this.drop(key);
    this.kept.set(key, { value, timer: setTimeout(() => this.drop(key), this.limits.lingerMs).unref() });
    const [oldest = key] = this.kept.keys();
    if (this.kept.size > this.limits.size) this.drop(oldest);
  }

  private drop(key: string): void {
    clearTimeout(this.kept.get(key)?.timer);
    this.kept.delete(key);
  }
}
