import type { Level } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import type { Difficulty } from '@holdline/shared/content/rules';
import type { Mode } from '@holdline/shared/protocol/constants';
import type { Requester } from '@holdline/shared/protocol/requests';
import { TICKS_PER_TURN, toTicks } from '@holdline/shared/rules/time';
import type { MatchEvent } from '../../sim/scenario/event-types.ts';
import type { World } from '../../sim/world.ts';
import type { Bot } from '../api/turn.ts';
import { LocalMatch } from '../local/local-match.ts';
import type { PacedBot } from '../pace/paced-bot.ts';

/** A fight that neither side can finish is stopped this long after the last enemy was due. */
const STALEMATE_SECONDS = 900;
/** Endless waves grow until they win, unless the pack has switched that off. */
const ENDLESS_SECONDS = 7200;

export interface Game {
  /** The default is `campaign`. An expedition draws its own levels. */
  mode?: Mode;
  level: number;
  difficulty: Difficulty;
  seed: number;
  /** One for each seat. With none, the keep is undefended. */
  bots: Bot[];
  /** By seat. A seat that has none here takes the pack's first hero. */
  heroes?: string[];
}

function timeLimitTicks({ prepTime, waves }: Level): number {
  let seconds = prepTime + STALEMATE_SECONDS;
  for (const { nextWaveInterval, spawnInterval, enemyTypes } of waves)
    seconds += nextWaveInterval + spawnInterval * Object.values(enemyTypes).reduce((sum, count) => sum + count, 0);
  return toTicks(seconds);
}

/** Gives each bot its turn. A view is made only for one that looks at it. */
async function playTurns(match: LocalMatch, bots: (Bot & Partial<Pick<PacedBot, 'playBlind'>>)[]): Promise<void> {
  for (const [seat, bot] of bots.entries()) {
    const request: Requester = (type, payload) => Promise.resolve(match.request(seat, type, payload));
    if (!bot.playBlind?.({ tick: match.tick, memory: match.memoryOf(seat), request })) await bot(match.view(seat));
  }
}

/**
 * Plays a match as `holdline/sim` does, with a bot in each seat, and gives its last world. `watch` gets each stage's
 * world before anything has happened in it. The last event is always `end`, also if the time runs out.
 */
export async function playLevel(
  pack: Pack,
  { mode, level, difficulty, seed, bots, heroes }: Game,
  watch?: (world: World) => void,
  onEvent?: (event: MatchEvent) => void,
): Promise<World> {
  const seats = bots.length;
  const match = LocalMatch.create({ pack, mode, level, difficulty, seed, seats, heroes, fixedWaves: false });
  const report = (events: MatchEvent[]): void => onEvent && events.forEach((event) => onEvent(event));
  let [world, ticksLeft]: [World | null, number] = [null, 0];
  try {
    for (; match.outcome === null; ticksLeft -= TICKS_PER_TURN) {
      if (world !== match.world) {
        world = match.world;
        watch?.(world);
        ticksLeft = timeLimitTicks(world.level) + (mode === 'endless' ? toTicks(ENDLESS_SECONDS) : 0);
      }
      if (ticksLeft <= 0) break;
      await playTurns(match, bots);
      report(match.step(Math.min(TICKS_PER_TURN, ticksLeft)));
    }
  } finally {
    // What led up to an error helps to find it.
    report(match.takeEvents());
  }
  if (match.outcome === null) onEvent?.(match.endEvent());
  return match.world;
}
