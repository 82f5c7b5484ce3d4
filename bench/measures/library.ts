import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { NO_SEAT } from '@holdline/shared/protocol/constants';
import { ActionTag } from '@holdline/shared/rules/tags';
import { TICKS_PER_TURN } from '@holdline/shared/rules/time';
import { LocalMatch } from '../../packages/server/src/bots/local/local-match.ts';
import { applyCommand } from '../../packages/server/src/sim/commands/apply.ts';
import { createWorld, hashWorld } from '../../packages/server/src/sim/create-world.ts';
import type { World } from '../../packages/server/src/sim/world.ts';
import { playTick, setUp, standardBattle, unitsDue, type Battle } from '../battle.ts';
import { cpuMicrosecondsOf, mediansOf } from '../harness/timing.ts';
import { figure, printTable, printTarget } from '../harness/print.ts';

/** Each unit's skill is asked for once in this many. */
const TICKS = 200;
const CLONES = 10;
/** Together they last nearly as long as the battle has waves. */
const ROUNDS = 101;

function matchOf({ pack, scenario }: Battle): LocalMatch {
  const match = LocalMatch.create({ pack, seats: MAX_PLAYERS });
  setUp(match.world, scenario);
  match.takeEvents();
  return match;
}

/** What `playTick` does, by requests and a step of one tick, which is the library's dearest way to pass time. */
function playLibraryTick(match: LocalMatch): void {
  for (const { id, seat } of unitsDue(match.world))
    match.request(seat, 'startAction', { action: ActionTag.Skill, unit: id });
  match.step();
}

/** The battle that a match has just begun, in a world that has no match around it. */
function bareWorldOf({ pack, scenario }: Battle): World {
  const world = createWorld(pack, LocalMatch.create({ pack }).world.data.settings);
  for (let seat = 0; seat < MAX_PLAYERS; seat++) applyCommand(world, NO_SEAT, 'addCommander', { seat, hero: '' });
  return setUp(world, scenario);
}

/** The cost of `work` in bare ticks: the median of rounds in which the two take turns. */
function inBareTicks(battle: Battle, calls: number, work: (match: LocalMatch) => unknown): number {
  const [world, match] = [bareWorldOf(battle), matchOf(battle)];
  const [ratio = 0] = mediansOf(ROUNDS, () => [
    cpuMicrosecondsOf(calls, () => work(match)) / cpuMicrosecondsOf(TICKS, () => playTick(world)),
  ]);
  while (match.tick < world.data.tick && !match.outcome) playLibraryTick(match);
  if (match.outcome || match.hash() !== hashWorld(world))
    throw new Error('The library and the simulation must play the same battle, and it must not end.');
  return ratio;
}

export function library(): void {
  const battle = standardBattle();
  const tick = inBareTicks(battle, TICKS, playLibraryTick);
  const viewedTick = inBareTicks(battle, TICKS, (match) => {
    if (match.tick % TICKS_PER_TURN === 0) match.view(0);
    playLibraryTick(match);
  });
  const clone = inBareTicks(battle, CLONES, (match) => match.clone());
  const viewedClone = inBareTicks(battle, CLONES, (match) => match.clone().view(0));
  printTable(
    ['call', 'bare ticks'],
    ['step(1), with its requests', figure(tick, 2)],
    ['the same, with a view every 10', figure(viewedTick, 2)],
    ['clone()', figure(clone)],
    ['clone().view(0)', figure(viewedClone)],
  );
  printTarget('the library', `${figure(tick, 2)}× the bare simulation`, 'at most 1.2×', tick <= 1.2);
  printTarget('a clone', `${figure(clone)} ticks`, 'at most 100', clone <= 100);
}
