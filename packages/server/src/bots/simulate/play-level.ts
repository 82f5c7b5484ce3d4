import type { Level } from '@holdline/shared/content/level';
import type { Pack } from '@holdline/shared/content/pack';
import type { Difficulty } from '@holdline/shared/content/rules';
import type { Mode } from '@holdline/shared/protocol/constants';
import type { Messages } from '@holdline/shared/protocol/messages';
import type { Requester } from '@holdline/shared/protocol/requests';
import { toTicks } from '@holdline/shared/rules/time';
import type { MatchEnvironment } from '../../match/environment.ts';
import { OFFLINE } from '../../match/offline-environment.ts';
import { Match } from '../../match/match.ts';
import { PingLog } from '../../match/pings.ts';
import { encoderOf } from '../../match/replication/state.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import type { World } from '../../sim/world.ts';
import { TICKS_PER_TURN } from '../api/timing.ts';
import type { Bot } from '../api/turn.ts';
import { playSeat, prepareAutopilot } from '../autopilot.ts';
import type { PacedBot } from '../pace/paced-bot.ts';
import { readTurn } from '../read-turn.ts';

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

function tokenOf(seat: number): string {
  return `token-${seat}`;
}

function offlineEnvironment(onPing: (ping: Messages['ping']) => void, nextStages: MatchSnapshot[]): MatchEnvironment {
  let tokens = 0;
  return {
    ...OFFLINE,
    newToken: () => tokenOf(tokens++),
    send: (_to, type, message) => void (type === 'ping' && onPing(message as Messages['ping'])),
    prepareAutopilot,
    autopilot: playSeat,
    openRematch: (lobby) => Promise.resolve(String(nextStages.push(lobby))),
  };
}

function timeLimitTicks({ prepTime, waves }: Level): number {
  let seconds = prepTime + STALEMATE_SECONDS;
  for (const { nextWaveInterval, spawnInterval, enemyTypes } of waves)
    seconds += nextWaveInterval + spawnInterval * Object.values(enemyTypes).reduce((sum, count) => sum + count, 0);
  return toTicks(seconds);
}

/** Nobody is sent patches here, so the changes are discarded. They would keep every removed entity in memory. */
function updateState(match: Match): void {
  match.replicate();
  encoderOf(match.state).discardChanges();
}

function requesterFor(match: Match, connection: string): Requester {
  return ((type: string, payload: unknown) => {
    const answer = match.request(connection, type, payload);
    updateState(match);
    return Promise.resolve(answer);
  }) as Requester;
}

interface Moment {
  tick: number;
  seed: number;
  pings: PingLog;
}

interface Seat {
  bot: (Bot & Partial<Pick<PacedBot, 'playBlind'>>) | null;
  seat: number;
  memory: object;
  request: Requester;
}

/** Gives each bot its turn. The state is brought up to date only for one that looks at it. */
async function playTurns(match: Match, seats: Seat[], { tick, seed, pings }: Moment): Promise<void> {
  let isStale = true;
  for (const { bot, seat, memory, request } of seats) {
    const unseen = ((type: string, payload: unknown) => {
      isStale = true;
      return Promise.resolve(match.request(String(seat), type, payload));
    }) as Requester;
    if (bot?.playBlind?.({ tick, memory, request: unseen })) continue;
    if (isStale) updateState(match);
    isStale = false;
    const { pack, state } = match;
    const turn = bot && readTurn({ pack, state, seat, tick, seed, pings: pings.recentAt(tick), memory, request });
    if (turn) await bot(turn);
  }
}

/** Seats the bots, and plays one match to its end. */
async function playMatch(match: Match, game: Game, pings: PingLog, watch?: (world: World) => void): Promise<World> {
  const { seed, bots, heroes = [], mode } = game;
  // A match with nobody in it would pause.
  const seats = (bots.length > 0 ? bots : [null]).map((bot, seat) => {
    match.join(String(seat), { name: `Bot ${seat + 1}`, bot: true, token: tokenOf(seat) });
    return { bot, seat, memory: {}, request: requesterFor(match, String(seat)) };
  });
  for (const { seat, request } of seats) {
    const hero = heroes[seat];
    if (hero !== undefined) await request('chooseHero', { hero });
    await request('ready');
  }
  const world = match.world as World;
  watch?.(world);

  const limit = timeLimitTicks(world.level) + (mode === 'endless' ? toTicks(ENDLESS_SECONDS) : 0);
  for (let ticks = 0; world.data.outcome === null && ticks < limit; ticks++) {
    if (ticks % TICKS_PER_TURN === 0) await playTurns(match, seats, { tick: world.data.tick, seed, pings });
    match.tick();
  }
  return world;
}

/**
 * Plays a real match with no sockets or timers, or each stage of an expedition in turn, and gives the last world.
 * `watch` gets each world before anything has happened in it.
 */
export async function playLevel(pack: Pack, game: Game, watch?: (world: World) => void): Promise<World> {
  const { level, difficulty, seed, mode = 'campaign' } = game;
  // The seat that keeps an undefended match going has no hero.
  const played = game.bots.length > 0 ? pack : { ...pack, heroes: {} };
  let pings = new PingLog();
  const nextStages: MatchSnapshot[] = [];
  const env = offlineEnvironment((ping) => pings.add(ping, match.world?.data.tick ?? 0), nextStages);
  let match: Match = Match.create(played, { level, difficulty, seed, mode, public: false }, env);
  for (;;) {
    const world = await playMatch(match, game, pings, watch);
    const next = nextStages.pop();
    if (!next) return world;
    [match, pings] = [Match.restore(played, next, env), new PingLog()];
  }
}
