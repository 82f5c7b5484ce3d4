import { CAMPAIGN, recordCampaign } from '../campaign.ts';
import { figure, printTable, printTarget, type BenchOptions } from '../harness/print.ts';
import { measureTogether, type Result, type Setup } from '../harness/side-by-side.ts';

/** Colyseus's own timers drift, so the textbook room is always a little under 20 ticks a second. */
const MIN_TICK_RATE = 18;
const MAX_CPU_RATIO = 0.5;
/** Bytes a second for each client. These are what commit bcee2ca sent, with the default rooms and seconds. */
const MAX_BYTES = { standard: 1337, campaign: 1300 };

async function compare(battle: Omit<Setup, 'kind'>, options: BenchOptions): Promise<[Result, Result]> {
  const setups: Setup[] = [
    { ...battle, kind: 'holdline', fullRate: true },
    { ...battle, kind: 'textbook' },
  ];
  return (await measureTogether(setups, options)) as [Result, Result];
}

export function printResults(title: string, columns: Record<string, Result>): void {
  const row = (label: string, valueOf: (result: Result) => number, decimals = 0): string[] => [
    label,
    ...Object.values(columns).map((result) => figure(valueOf(result), decimals)),
  ];
  console.log();
  printTable(
    [title, ...Object.keys(columns)],
    row('bytes a second per client', (each) => each.bytesPerClient),
    row('patches a second per client', (each) => each.patchesPerClient, 1),
    row('ticks a second per room', (each) => each.ticksPerRoom, 1),
    row('CPU ms a second per room', (each) => each.cpuMs / each.rooms, 2),
    row('heap and buffers per room, kB', (each) => each.heapPerRoom / 1000),
    row('resident memory per room, kB', (each) => each.residentPerRoom / 1000),
    row('request latency p50, ms', (each) => each.latencyMs.p50, 1),
    row('request latency p99, ms', (each) => each.latencyMs.p99, 1),
    row('failed requests', (each) => each.failures),
  );
}

function printTargets(holdline: Result, textbook: Result, maxBytes: number): void {
  if (Math.min(holdline.ticksPerRoom, textbook.ticksPerRoom) < MIN_TICK_RATE) {
    console.log('The matches ran slowly, so these figures cannot be compared. Use a quiet machine, or fewer --rooms.');
    return;
  }
  const cpu = holdline.cpuMs / textbook.cpuMs;
  printTarget('CPU', `${figure(cpu, 2)}× the textbook room's`, `at most ${MAX_CPU_RATIO}×`, cpu <= MAX_CPU_RATIO);
  const bytes = holdline.bytesPerClient;
  const result = `${figure(bytes)} a second, ${figure(bytes / textbook.bytesPerClient, 2)}× the textbook room's`;
  printTarget('bytes', result, `at most ${figure(maxBytes)}`, bytes <= maxBytes);
  printTarget('heap', `${figure(holdline.heapPerRoom / 1e6, 2)} MB`, 'at most 1 MB', holdline.heapPerRoom <= 1e6);
}

async function standardRooms(options: BenchOptions): Promise<void> {
  const [holdline, textbook] = await compare({}, options);
  const [floor] = (await measureTogether([{ kind: 'floor', recordings: holdline.recordings }], options)) as [Result];
  printResults(`${options.rooms} standard battles`, { Holdline: holdline, textbook, floor });
  printTargets(holdline, textbook, MAX_BYTES.standard);
}

async function campaignRooms(options: BenchOptions): Promise<void> {
  const [holdline, textbook] = await compare({ campaign: await recordCampaign() }, options);
  printResults(`${options.rooms} rooms on level ${CAMPAIGN.level}`, { Holdline: holdline, textbook });
  printTargets(holdline, textbook, MAX_BYTES.campaign);
}

/** Holdline at ten patches a second against the textbook room. */
export async function rooms(options: BenchOptions): Promise<void> {
  if (options.battle !== 'campaign') await standardRooms(options);
  if (options.battle !== 'standard') await campaignRooms(options);
}
