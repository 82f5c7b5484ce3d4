import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { laneFiles } from '../packages/server/src/bots/testing/lane-pack.ts';
import { writePack } from '../packages/server/src/content/testing/scratch-pack.ts';
import { holdline, scratchFile } from './support/command.ts';
import { HOLDLINE } from './support/server.ts';

const linesOf = (stdout: string) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const scenario = { seconds: 2, steps: [{ at: 1, do: 'enemy', name: '史莱姆', class: 'slime', hp: 7 }] };

test('a scenario prints one object a line, however its file was saved', async () => {
  const clean = await holdline('simulate', scratchFile('a.json', JSON.stringify(scenario)), '--json');
  expect(linesOf(clean.stdout)).toMatchObject([
    { t: 1, event: 'spawn', target: '史莱姆', class: 'slime', hp: 7 },
    { t: 2, event: 'end', outcome: 'timeout', kills: 0, leaks: 0, hash: expect.any(String) },
  ]);
  const typed = `\uFEFF// A test\r\n${JSON.stringify(scenario, null, 2).replaceAll('\n', '\r\n').replace(/\]/, '],')}`;
  expect(await holdline('simulate', scratchFile('b.json', typed), '--json')).toEqual(clean);
});

test('an undefended keep falls, one leak for each HP', async () => {
  const lines = linesOf((await holdline('simulate', '--level', 1, '--bots', 0, '--json')).stdout);
  const leaks = lines.filter(({ event }) => event === 'leak').length;
  expect(leaks).toBeGreaterThan(0);
  expect(lines.at(-1)).toMatchObject({ event: 'end', outcome: 'lost', kills: 0, leaks, homeHp: 0 });
});

test('--runs sums up what each of those seeds does alone', async () => {
  const game = ['simulate', '--bots', 2, '--difficulty', 'easy', '--json'];
  const summary = JSON.parse((await holdline(...game, '--seed', 3, '--runs', 2)).stdout);
  let damage = 0;
  for (const seed of [3, 4]) {
    const lines = linesOf((await holdline(...game, '--seed', seed)).stdout);
    const enemies = new Set(lines.filter((line) => ['slime', 'wolf'].includes(line.class)).map(({ target }) => target));
    for (const line of lines) if (line.event === 'damage' && enemies.has(line.target)) damage += line.amount;
  }
  expect(summary).toMatchObject({ runs: 2, wins: 2, winRate: 1, bots: 2, difficulty: 'easy' });
  expect(Object.values(summary.classes).reduce((sum, row) => sum + row.damage, 0)).toBeCloseTo(damage / 2, 0);
});

test("a bot of one's own keeps its memory, and what it logs stays out of the JSON", async () => {
  const source =
    'export default ({ memory }) => { if ((memory.turns = (memory.turns ?? 0) + 1) === 3) console.log("third"); }';
  const { stdout, stderr } = await holdline('simulate', '--bot', scratchFile('bot.mjs', source), '--json');
  expect(linesOf(stdout).at(-1).outcome).toBe('lost');
  expect(stderr).toBe('third\n');
});

describe('--runs on several threads', () => {
  const lane = () => ['simulate', '--content', writePack(laneFiles({}))];
  /** A bot that does `deed` in its first turn. */
  const botThat = (deed: string, top = '') => [
    '--bot',
    scratchFile('bot.mjs', `${top} export default async ({ tick, seed, request }) => { if (tick < 10) { ${deed} } }`),
  ];

  test('prints what one thread does, with the logs and the lines of --each in the order of the seeds', async () => {
    // The first seed has a defence, and so ends after the others.
    const place =
      'if (seed === 5) await request("startAction", { action: "Action.Place", class: "bowman", spot: 20 });';
    const bot = botThat(`${place} console.log("playing", seed);`, 'console.log("loaded");');
    const game = [...lane(), ...bot, '--seed', 5, '--runs', 3, '--each'];
    const { stdout } = await holdline(...game, '--workers', 2);
    expect(stdout.match(/^(loaded|playing \d|Seed \d)/gm)).toEqual([
      'loaded',
      ...[5, 6, 7].flatMap((seed) => [`playing ${seed}`, `Seed ${seed}`]),
    ]);
    expect(stdout).toMatch(/^bowman +0\.3 /m);
    expect((await holdline(...game, '--workers', 1)).stdout).toBe(stdout);
  });

  test('--each --json gives the end of each seed, and then the summary, with no logs', async () => {
    const game = [...lane(), ...botThat('console.log("playing", seed)'), '--json'];
    const { stdout, stderr } = await holdline(...game, '--runs', 2, '--workers', 2, '--each');
    const { t, outcome, homeHp, kills, leaks, hash } = linesOf((await holdline(...game, '--seed', 2)).stdout).at(-1);
    expect(linesOf(stdout)).toEqual([
      expect.objectContaining({ seed: 1 }),
      { seed: 2, outcome, seconds: t, homeHp, kills, leaks, hash },
      expect.objectContaining({ runs: 2, wins: 0 }),
    ]);
    expect(stderr.match(/playing \d/g)).toEqual(['playing 1', 'playing 2']);
  });

  test.each([
    ['exits', 'process.exit(5 + seed)', 7, /^$/],
    ['never answers', 'await new Promise(() => {})', 1, /^The worker that played seed 2 stopped: .*promise.*\n$/],
  ])('a bot that %s ends the command at the first such seed', async (_, deed, code, message) => {
    const bot = botThat(`if (seed > 1) ${deed}`);
    const ended = await holdline(...lane(), ...bot, '--runs', 100_000, '--workers', 2, '--each');
    expect(ended.code).toBe(code);
    expect(ended.stdout).toMatch(/^Seed 1: Lost.*\n$/);
    expect(ended.stderr.replace(/^Run \d.*\n/gm, '')).toMatch(message);
  });

  test('each worker loads --steps, and a step that throws is named with its line', async () => {
    const action_data = { smite: { trigger: 'ready', cooldown: 5, do: [{ smite: true, to: 'self' }] } };
    const content = writePack(laneFiles({ blob: { actions: ['smite'] }, data: { action_data } }));
    const source = 'console.log("loaded");\nexport default { smite: { apply() { throw new Error("no luck"); } } };';
    const args = ['--steps', scratchFile('steps.mjs', source), '--bots', 0, '--runs', 2, '--workers', 2, '--json'];
    expect(await holdline('simulate', '--content', content, ...args)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^loaded\nThe step "smite" failed.*no luck\n.*steps\.mjs:2:.*\n$/),
    });
  });

  test('a closed pipe ends it quietly, also when the main thread plays', async () => {
    const args = [HOLDLINE, ...lane(), '--bots', 0, '--runs', 100_000, '--each', '--workers', 1];
    const child = spawn(process.execPath, args.map(String));
    onTestFinished(() => void child.kill());
    child.stdout.once('data', () => child.stdout.destroy());
    const [[code], stderr] = await Promise.all([once(child, 'exit'), text(child.stderr)]);
    expect({ code, stderr: stderr.replace(/^Run \d.*\n/gm, '') }).toEqual({ code: 0, stderr: '' });
  });
});

const step = (fields: object) => scratchFile('s.json', JSON.stringify({ seconds: 1, steps: [fields] }));
test('a name cannot send escape codes to the terminal', async () => {
  const { stdout } = await holdline('simulate', step({ do: 'enemy', class: 'slime', name: '\u001b[2Jblob' }));
  expect(stdout).toContain('[2Jblob');
  expect(stdout).not.toContain('\u001b');
});

test.each([
  ['a missing file', () => ['nowhere.json'], /nowhere\.json: there is no such file/],
  ['broken JSON', () => [scratchFile('s.json', '{ "seconds" 1 }')], /s\.json: line 1/],
  ['a quoted number', () => [step({ do: 'enemy', class: 'slime', at: '1' })], /steps\[0\]\.at: .*Remove the quotes/],
  ['an unknown class', () => [step({ do: 'enemy', class: 'slim' })], /s\.json: steps\[0\]\.class: .*slime/],
  ['a misspelt key', () => [step({ do: 'enemy', class: 'slime', levle: 2 })], /steps\[0\]: .*"levle".*mean "level"/],
  ['an unknown hero', () => ['--heroes', 'rangr'], /no hero "rangr".*ranger/],
  ['more heroes than bots', () => ['--heroes', 'ranger,captain'], /--bots 2/],
  ['an unknown level', () => ['--level', 99], /no level 99/],
  ['a bot that is not a function', () => ['--bot', scratchFile('bot.mjs', 'export default 1')], /default export/],
  ['a bot that throws', () => ['--bot', scratchFile('bot.mjs', 'export default (t) => t.no.such')], /bot\.mjs:1:/],
])('%s gets a short message', async (_, args, message) => {
  const { code, stdout, stderr } = await holdline('simulate', ...args());
  expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(message) });
  expect(stderr.trimEnd().split('\n').length).toBeLessThanOrEqual(2);
});
