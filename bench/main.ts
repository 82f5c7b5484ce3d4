import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { PACKAGE_ROOT } from '../packages/server/src/paths.ts';
import type { BenchOptions } from './harness/print.ts';
import { abilities } from './measures/abilities.ts';
import { balance } from './measures/balance.ts';
import { boons } from './measures/boons.ts';
import { capacity } from './measures/capacity.ts';
import { cluster } from './measures/cluster.ts';
import { heroes } from './measures/heroes.ts';
import { library } from './measures/library.ts';
import { niches } from './measures/niches.ts';
import { packs } from './measures/packs.ts';
import { rooms } from './measures/rooms.ts';
import { simulation } from './measures/simulation.ts';
import { sleeping } from './measures/sleeping.ts';
import { spectators } from './measures/spectators.ts';
import { turnover } from './measures/turnover.ts';
import { work } from './measures/work.ts';

type Measure = (options: BenchOptions) => void | Promise<void>;

/** These read the sources as they run, so they are not bundled. */
function script(name: string): Measure {
  return () => {
    const { status } = spawnSync(process.execPath, ['--import', 'tsx', `bench/${name}.ts`], {
      cwd: PACKAGE_ROOT,
      stdio: 'inherit',
    });
    if (status !== 0) process.exitCode = 1;
  };
}

const MEASURES: Record<string, Measure> = {
  simulation,
  library,
  abilities,
  work,
  rooms,
  heroes,
  sleeping,
  spectators,
  turnover,
  packs,
  capacity,
  cluster,
  replay: script('replay'),
  'map-load': script('map-load'),
  client: script('client'),
  'first-battle': script('first-battle'),
  niches,
  boons,
  balance,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rooms: { type: 'string', default: '50' },
    seconds: { type: 'string' },
    seeds: { type: 'string', default: '16' },
    battle: { type: 'string' },
  },
});
const numbers = { rooms: Number(values.rooms), seconds: Number(values.seconds ?? 20), seeds: Number(values.seeds) };
const options = { ...numbers, battle: values.battle };
const isUsable =
  Object.values(numbers).every((value) => Number.isInteger(value) && value > 0) &&
  [undefined, 'standard', 'campaign'].includes(values.battle);
if (!isUsable || positionals.some((name) => !Object.hasOwn(MEASURES, name))) {
  console.error(
    `Usage: npm run bench -- [${Object.keys(MEASURES).join('|')}]... [--rooms N] [--seconds N] [--seeds N] [--battle standard|campaign]`,
  );
  process.exit(1);
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`${cpus()[0]?.model.trim()}, ${availableParallelism()} threads, ${memory}, Node ${process.version}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(MEASURES).filter((name) => name !== 'balance')) {
  console.log(`\n## ${name}`);
  // A room takes a snapshot and begins a replay segment once a minute, and its cost must include both.
  await MEASURES[name]?.(name === 'rooms' && !values.seconds ? { ...options, seconds: 60 } : options);
}
