import { figure, printTarget, type BenchOptions } from '../harness/print.ts';
import { measureTogether, type Result, type Setup } from '../harness/side-by-side.ts';

/** An optimisation that saves less than this is not worth its code. */
const MIN_SAVING = 0.1;

/** What sleeping saves of a room's CPU, against a server that differs in nothing else. */
export async function sleeping(options: BenchOptions): Promise<void> {
  const setup: Setup = { kind: 'holdline', fullRate: true };
  const [on, off] = (await measureTogether([setup, { ...setup, alwaysAwake: true }], options)) as [Result, Result];
  // For each tick, since a server that runs late plays fewer.
  const saving = 1 - on.cpuMs / on.ticksPerRoom / (off.cpuMs / off.ticksPerRoom);
  printTarget('sleeping', `saves ${figure(100 * saving)}%`, `at least ${100 * MIN_SAVING}%`, saving >= MIN_SAVING);
}
