/** Play stops before the last saves, and sockets close after them, so that a client who comes back finds its match. */
const STAGES = ['play', 'saving', 'store', 'connections', 'last'] as const;
type Stage = (typeof STAGES)[number];

/** Collects how to stop each part as it starts, so that a start that fails half-way is undone as a close is. */
export class Shutdown {
  private readonly steps: { stage: Stage; stop: () => unknown }[] = [];

  add(stage: Stage, stop: () => unknown): void {
    this.steps.push({ stage, stop });
  }

  /** The steps of a stage run together. A failure stops no other step, and the first is thrown at the end. */
  async run(): Promise<void> {
    const failures: unknown[] = [];
    for (const stage of STAGES) {
      const running = this.steps.filter((step) => step.stage === stage).map(async ({ stop }) => stop());
      await Promise.all(running.map((step) => step.catch((error: unknown) => failures.push(error))));
    }
    if (failures.length > 0) throw failures[0];
  }
}
