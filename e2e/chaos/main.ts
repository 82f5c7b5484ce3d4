// `npm run chaos`: plays matches through seeded faults, and checks them against docs/saves.md.
import { Command, Option } from 'commander';
import { integerOption } from '../../packages/server/src/cli/options.ts';
import { runChaos, SETUPS } from './run.ts';

const { faults, seed, runs, parties, setup } = new Command('npm run chaos --')
  .addOption(integerOption('--faults <n>', 'faults in all, shared among the runs', 1, 10_000).default(40))
  .addOption(integerOption('--seed <n>', "the first run's seed; the next has the next", 0, 2 ** 30).default(1))
  .addOption(integerOption('--runs <n>', 'runs side by side, on each setup in turn', 1, 16).default(2))
  .addOption(integerOption('--parties <n>', 'matches at a time in each run', 1, 50).default(6))
  .addOption(new Option('--setup <name>', 'only this one').choices(Object.keys(SETUPS)))
  .parse()
  .opts();

// The SDK warns of each connection that a fault ends.
console.warn = () => {};

const setups = setup ? [setup] : Object.keys(SETUPS);
const shown = new Set();
let done = 0;

function showViolations({ violations, overruns }) {
  for (const line of [...violations, ...overruns])
    if (!shown.has(line) && shown.add(line)) console.log(`VIOLATION ${line}`);
}

const checkers = await Promise.all(
  Array.from({ length: runs }, (_, run) =>
    runChaos({
      setup: setups[run % setups.length],
      seed: seed + run,
      faults: Math.ceil((faults - run) / runs),
      parties,
      onFault(checker) {
        showViolations(checker);
        if (++done % 20 === 0) console.log(`${done} of ${faults} faults, ${Math.round(process.uptime())} s`);
      },
    }),
  ),
);
checkers.forEach(showViolations);

/** Merges one record of each run into a single record. */
function combined(read, join) {
  const all = {};
  for (const [key, value] of checkers.flatMap((checker) => Object.entries(read(checker))))
    all[key] = key in all ? join(all[key], value) : value;
  return all;
}
const add = (a, b) => a + b;
const resumeMs = combined((checker) => checker.resumeMs, Math.max);
const counts = Object.entries(combined((checker) => checker.faults, add)).sort();
console.table(Object.fromEntries(counts.map(([name, count]) => [name, { count, slowestResumeMs: resumeMs[name] }])));
console.log('The most that a player lost, by what the fault allows:');
console.table(
  combined(
    (checker) => checker.worst,
    (a, b) => ({ requestsMs: Math.max(a.requestsMs, b.requestsMs), playMs: Math.max(a.playMs, b.playMs) }),
  ),
);
console.table(combined((checker) => checker.counts, add));
console.log(`${done} faults in ${Math.round(process.uptime())} s, ${shown.size} violations`);
// Connections that a fault left open would keep the process alive.
process.exit(shown.size > 0 ? 1 : 0);
