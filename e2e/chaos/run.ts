import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { dataFile } from '../../packages/server/src/content/testing/small-pack.ts';
import { writeQuickPack } from '../../packages/server/src/store/testing/quick-pack.ts';
import { until } from '../support/server.ts';
import { seededRandom } from './random.ts';
import { startCluster } from './cluster.ts';
import { Checker } from './checker.ts';
import { Party } from './party.ts';
import { startSingle } from './single.ts';

export const SETUPS = { sqlite: startSingle, redis: startCluster };

const RESUME_WITHIN_MS = 60_000;
const END_WITHIN_MS = 120_000;

/** Nobody dies, so the keep falls after about 20 s of play, whatever the players do. */
function makeBrief({ files, guard, blob }) {
  guard.hp = blob.hp = 1e6;
  Object.assign(files[dataFile('rules')], { home_hp: 9, income: 30 });
}

/** Plays matches on one setup while the seed chooses faults, one after another. Returns the checker. */
export async function runChaos({ setup, seed, faults: count, parties: partyCount, onFault = null }) {
  const scratch = mkdtempSync(join(tmpdir(), 'holdline-chaos-'));
  const [checker, random] = [new Checker(`${setup}, seed ${seed}`), seededRandom(seed)];
  const args = ['--content', writeQuickPack(join(scratch, 'pack'), makeBrief)];
  const { nodes, servers, faults, close } = await SETUPS[setup]({ checker, random, args, data: join(scratch, 'data') });
  const parties = Array.from(
    { length: partyCount },
    (_, index) => new Party({ checker, servers, random: random.fork(), givesGifts: index % 2 === 1 }),
  );
  const playing = Promise.all(parties.map((party) => party.play()));

  async function awaitAll(what, check) {
    await until(() => parties.every(check), RESUME_WITHIN_MS).catch(() => {
      throw new Error(`not every match ${what}: ${parties.filter((party) => !check(party)).join('; ')}`);
    });
  }
  async function allResumed() {
    const sinceMs = performance.now();
    await awaitAll('resumed', (party) => party.isPlayingSince(sinceMs));
    checker.resumed(performance.now() - sinceMs);
  }
  const allMarkedUnsaved = () => awaitAll('was marked unsaved', (party) => party.isUnsaved);
  const hasPlayers = ({ port }) => parties.some((party) => party.isOn(port));
  async function allRecovered() {
    await allResumed();
    for (const node of nodes) await until(node.isReady, RESUME_WITHIN_MS);
  }

  try {
    await allRecovered();
    // Each kind of fault is used once before any is repeated, so that a short run has no repeats.
    for (let deck = []; checker.fault.number < count; onFault?.(checker)) {
      if (deck.length === 0) deck = random.shuffled(Object.keys(faults));
      const name = deck.pop();
      await delay(random.between(300, 4000));
      await allRecovered();
      checker.begin(name, faults[name]);
      await faults[name].inject({ allResumed, allMarkedUnsaved, hasPlayers });
      await allRecovered();
    }
    for (const party of parties) party.isLastMatch = true;
    await until(() => playing.then(() => true), END_WITHIN_MS);
    // What is read after this comes from the store, and not from a server's memory.
    for (const node of nodes) await node.restart('SIGKILL');
    for (const party of parties) await party.audit();
  } catch (error) {
    checker.violation(error.message);
  } finally {
    for (const party of parties) party.abandon();
    for (const node of nodes) await node.stop('SIGKILL');
    await close();
    rmSync(scratch, { recursive: true, force: true });
  }
  return checker;
}
