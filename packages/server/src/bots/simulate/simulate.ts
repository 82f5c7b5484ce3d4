import { levelOf, type Pack } from '@holdline/shared/content/pack';
import { localText } from '@holdline/shared/content/text';
import { loadSteps } from '../../content/load-steps.ts';
import type { LogLine } from '../../sim/scenario/event-log.ts';
import { runScenario } from '../../sim/scenario/run-scenario.ts';
import { UserError } from '../../user-error.ts';
import { loadPack } from '../local/load-pack.ts';
import { readSetup } from '../local/match-setup.ts';
import { Progress } from '../progress.ts';
import { plural } from '../text-table.ts';
import { describeClasses, describeLine, describeRuns } from './describe.ts';
import { explainFailure } from './explain-failure.ts';
import { ThreadExited } from './job-thread.ts';
import type { SimulateOptions } from './options.ts';
import { playLevel, type Game } from './play-level.ts';
import { playRun, type Run } from './play-run.ts';
import { playRuns } from './play-runs.ts';
import { readScenario } from './read-scenario.ts';
import { Tally } from './tally.ts';
import { divertLogs, seatBots } from './users-code.ts';

const writeLine = (text: string): void => void process.stdout.write(`${text}\n`);
/** Names come from users' files, so control characters are removed. */
const print = (text: string): void => writeLine(text.replace(/[^\P{Cc}\n]/gu, ' '));
const printJson = (value: object): void => writeLine(JSON.stringify(value));
const printParagraphs = (...paragraphs: string[]): void => print(paragraphs.filter(Boolean).join('\n\n'));

function simulateScenario(pack: Pack, path: string, options: SimulateOptions): void {
  const levelFlag = (['mode', 'bots', 'bot', 'pace', 'heroes', 'difficulty', 'runs', 'each'] as const).find(
    (name) => options[name] !== undefined && options[name] !== false,
  );
  if (levelFlag) throw new UserError(`--${levelFlag} is for a level. Leave it out, or leave out the scenario.`);
  const scenario = readScenario(path, console.error);
  scenario.level = options.level ?? scenario.level;
  scenario.seed = options.seed ?? scenario.seed;
  try {
    runScenario(pack, scenario, options.json ? printJson : (line: LogLine) => print(describeLine(line)));
  } catch (error) {
    throw error instanceof UserError ? new UserError(error.message.replace(/^/gm, () => `${path}: `)) : error;
  }
}

async function simulateOnce(pack: Pack, game: Game, heading: string): Promise<void> {
  const [run, tally] = [await playRun(pack, game), new Tally()];
  tally.add(run);
  printParagraphs(
    [`${heading}, seed ${game.seed}`, ...[...run.stageLines, run.end].map(describeLine)].join('\n'),
    describeClasses(tally.summary(), game.bots.length > 0),
  );
}

function printRun({ seed, end }: Run, json: boolean): void {
  const { outcome, t: seconds, homeHp, kills, leaks, hash } = end;
  if (json) printJson({ seed, outcome, seconds, homeHp, kills, leaks, hash });
  else print(`Seed ${seed}: ${describeLine(end)}`);
}

async function simulateRuns(
  pack: Pack,
  game: Game,
  runs: number,
  heading: string,
  options: SimulateOptions,
): Promise<void> {
  const { json = false, each = false } = options;
  const [progress, tally] = [new Progress(), new Tally()];
  try {
    for await (const run of playRuns(pack, game, runs, options)) {
      tally.add(run);
      if (each) {
        progress.clear();
        printRun(run, json);
      }
      const soFar = tally.summary();
      progress.show(`Run ${soFar.runs} of ${runs}: ${soFar.wins} won`);
    }
  } finally {
    progress.clear();
  }
  const summary = tally.summary();
  const { mode, difficulty, seed } = game;
  const level = mode === 'expedition' ? undefined : game.level;
  if (json) return printJson({ mode, level, difficulty, bots: game.bots.length, seed, ...summary });
  if (each) print('');
  printParagraphs(
    `${heading}, seeds ${seed} to ${seed + runs - 1}\n${describeRuns(summary, mode)}`,
    describeClasses(summary, game.bots.length > 0),
  );
}

/** The standard bot takes heroes that the party lacks, and a bot file is left with the first. */
function heroesFor(pack: Pack, seats: number, { heroes, bot }: SimulateOptions): string[] {
  const all = Object.keys(pack.heroes);
  const chosen = heroes?.split(',').map((id) => id.trim()) ?? [];
  if (chosen.length > seats)
    throw new UserError(`--heroes names one hero for each bot, so it needs --bots ${chosen.length}.`);
  return bot === undefined ? [...chosen, ...all.filter((id) => !chosen.includes(id))].slice(0, seats) : chosen;
}

async function play(scenarioPath: string | undefined, options: SimulateOptions): Promise<void> {
  divertLogs(options);
  const pack = loadPack(options.content, { steps: await loadSteps(options.steps) });
  if (scenarioPath !== undefined) return simulateScenario(pack, scenarioPath, options);

  const { mode = 'campaign', level = 1, seed = 1, bots = 1, difficulty = 'normal', pace, runs, json = false } = options;
  if (mode === 'expedition' && options.level !== undefined)
    throw new UserError('An expedition draws its levels from --seed. Leave out --level.');
  if (options.each && runs === undefined) throw new UserError('--each prints a line for each run, so it needs --runs.');
  const heroes = heroesFor(pack, bots, options);
  // A misfit is reported before any bot or thread starts.
  readSetup({ pack, mode, level, heroes, seats: bots });
  const game: Game = { mode, level, difficulty, seed, heroes, bots: await seatBots(bots, options) };
  const title =
    mode === 'expedition'
      ? 'Expedition'
      : `Level ${level} (${localText(levelOf(pack, level).name)})${mode === 'endless' ? ', endless' : ''}`;
  const heading = `${title}, ${difficulty}, ${bots > 0 ? plural(bots, pace ? `${pace} bot` : 'bot') : 'undefended'}`;
  if (runs !== undefined) return simulateRuns(pack, game, runs, heading, options);
  await (json ? playLevel(pack, game, undefined, printJson) : simulateOnce(pack, game, heading));
}

export async function simulate(scenarioPath: string | undefined, options: SimulateOptions): Promise<void> {
  try {
    await play(scenarioPath, options);
  } catch (error) {
    // A bot that calls `process.exit` ends the command, whichever thread it is in.
    if (error instanceof ThreadExited) process.exit(error.code);
    throw explainFailure(error, options.steps);
  }
}
