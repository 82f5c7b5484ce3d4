import { figure, printTarget, type BenchOptions } from '../harness/print.ts';
import { measureTogether, type Result, type Setup } from '../harness/side-by-side.ts';
import { printResults } from './rooms.ts';

const MAX_BYTES = 2000;
/** Three servers share the machine, and must all keep up. */
const MAX_ROOMS = 20;

/** The standard battle with four heroes, who are each given two orders a second, beside the same battle without. */
export async function heroes(options: BenchOptions): Promise<void> {
  const setups = ([undefined, 'roaming', 'fighting'] as const).map((play): Setup => ({
    kind: 'holdline',
    fullRate: true,
    heroes: play,
  }));
  const rooms = Math.min(options.rooms, MAX_ROOMS);
  const [none, roaming, fighting] = (await measureTogether(setups, { ...options, rooms })) as [Result, Result, Result];
  printResults(`${rooms} standard battles`, { 'no heroes': none, roaming, fighting });
  const bytes = Math.max(roaming.bytesPerClient, fighting.bytesPerClient);
  printTarget('bytes', `${figure(bytes)} a second`, `at most ${figure(MAX_BYTES)}`, bytes <= MAX_BYTES);
}
