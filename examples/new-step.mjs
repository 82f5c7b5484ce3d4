// A new verb for abilities: damage that grows with the crowd around the target, which data alone cannot count.
//   node examples/new-step.mjs            plays a battle without the step, and then with it
//   node examples/new-step.mjs my-pack    also keeps the pack, in a new folder, for:
//   npx holdline serve --content my-pack --steps examples/new-step.mjs
import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createMatch, defineStep, loadPack } from 'holdline/sim';

const steps = {
  crowd: defineStep({
    fields: { crowd: { type: 'number', min: 0 }, radius: { type: 'number', min: 0, default: 100 } },
    description: {
      en: 'deals {to} {crowd} pure damage for each other foe within {radius} of it',
      zh: '{to}周围 {radius} 范围内每有一名其他敌人，便对其造成 {crowd} 点真实伤害',
    },
    apply({ target, values, share, near, damage }) {
      const others = near(target, values.radius).filter((foe) => foe !== target);
      if (others.length > 0) damage(target, values.crowd * others.length * share, 'pure');
    },
  }),
};
export default steps;

/** Copies the built-in pack, and gives its archer the step. @param {string} dir */
function writePack(dir) {
  cpSync(new URL('content', import.meta.resolve('holdline/package.json')), dir, { recursive: true });
  /** @param {string} name @param {(entries: Record<string, object>) => object} changes */
  const edit = (name, changes) => {
    const file = join(dir, 'assets/data', name);
    const entries = JSON.parse(readFileSync(file, 'utf8'));
    writeFileSync(file, JSON.stringify({ ...entries, ...changes(entries) }, null, 2));
  };
  edit('action_data.json', () => ({ crowd_shot: { name: 'Crowd shot', trigger: 'hit', do: [{ crowd: 40 }] } }));
  edit('player_data.json', ({ archer }) => ({ archer: { ...archer, actions: ['crowd_shot'] } }));
}

/** Places archers for two minutes. @param {import('holdline/sim').Pack} pack */
function play(pack) {
  const match = createMatch({ pack, difficulty: 'hard' });
  let [archers, damage] = [new Set(), 0];
  while (!match.outcome && match.tick < 120 * 20) {
    const spot = match.view(0).freeSpots.find(({ kind }) => kind === 'ranged');
    if (spot && archers.size < 2)
      match.request(0, 'startAction', { action: 'Action.Place', class: 'archer', spot: spot.id });
    for (const event of match.step(20)) {
      if (event.event === 'spawn' && event.class === 'archer') archers.add(event.target);
      if (event.event === 'damage' && archers.has(event.source)) damage += event.amount;
    }
  }
  return `two archers dealt ${Math.round(damage)} damage`;
}

// With --steps this file is only imported.
const [, program = '', keepIn] = process.argv;
if (existsSync(program) && realpathSync(program) === fileURLToPath(import.meta.url)) {
  if (keepIn && existsSync(keepIn)) throw new Error(`${keepIn} is already there. Name a new folder.`);
  const dir = keepIn ?? mkdtempSync(join(tmpdir(), 'new-step-'));
  writePack(dir);
  const pack = loadPack(dir, { steps });
  if (!keepIn) rmSync(dir, { recursive: true });
  console.log(`Without the step, ${play(loadPack())}.`);
  console.log(`With the step, ${play(pack)}.`);
}
