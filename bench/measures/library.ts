import { MAX_PLAYERS } from '@holdline/shared/content/rules';
import { ActionTag } from '@holdline/shared/rules/tags';
import { TICKS_PER_TURN } from '@holdline/shared/rules/time';
import { LocalMatch } from '../../packages/server/src/bots/local/local-match.ts';
import { hashWorld, restoreWorld } from '../../packages/server/src/sim/create-world.ts';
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

export function library(): void {
  const battle = standardBattle();
  const [match, viewed] = [matchOf(battle), matchOf(battle)];
  const world = restoreWorld(battle.pack, match.world.data);
  const times = mediansOf(ROUNDS, () => [
    cpuMicrosecondsOf(TICKS, () => playTick(world)),
    cpuMicrosecondsOf(TICKS, () => playLibraryTick(match)),
    cpuMicrosecondsOf(TICKS, () => {
      if (viewed.tick % TICKS_PER_TURN === 0) viewed.view(0);
      playLibraryTick(viewed);
    }),
    cpuMicrosecondsOf(CLONES, () => match.clone()),
    cpuMicrosecondsOf(CLONES, () => match.clone().view(0)),
  ]);
  if (match.outcome || match.hash() !== hashWorld(world))
    throw new Error('The library and the simulation must play the same battle, and it must not end.');
  const [bare = 0, tick = 0, , clone = 0] = times;
  const names = ['bare tick', 'step(1)', 'step(1), with a view every 10', 'clone()', 'clone().view(0)'];
  printTable(
    ['', 'µs', 'bare ticks'],
    ...times.map((time, at) => [names[at] ?? '', figure(time, 1), figure(time / bare, 2)]),
  );
  printTarget('the library', `${figure(tick / bare, 2)}× the bare simulation`, 'at most 1.2×', tick <= 1.2 * bare);
  printTarget('a clone', `${figure(clone / bare)} ticks`, 'at most 100', clone <= 100 * bare);
}
