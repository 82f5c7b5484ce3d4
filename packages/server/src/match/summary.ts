import { levelOf } from '@holdline/shared/content/pack';
import { DEFAULT_PACK_ID } from '@holdline/shared/protocol/constants';
import type { ExpeditionResult, MatchListing, MatchResult, PlayerResult } from '@holdline/shared/protocol/http';
import { meetsChallenge } from '@holdline/shared/rules/challenge';
import { readHistory } from '@holdline/shared/state/history';
import { challengeCountOf, heroClassOf, keepHealthOf } from '../sim/commands/read.ts';
import type { Score } from '../sim/components.ts';
import type { World } from '../sim/world.ts';
import type { Run } from './expedition/run.ts';
import { hasNextStage, stagesOf, totalsOf } from './expedition/stages.ts';
import { freeSeatIndexes } from './seats.ts';
import {
  connectedSeats,
  hasEnded,
  hasOwner,
  isConnected,
  phaseOf,
  seatAt,
  spectatorCount,
  type MatchContext,
} from './context.ts';

export type MatchSummary = Omit<MatchListing, 'code'>;

/** How a tournament's team is doing. */
export interface TeamProgress {
  team: string;
  /** The pack's hash. */
  pack: string;
  players: { name: string; ready: boolean; connected: boolean }[];
  homeHp: number;
  homeHpMax: number;
  kills: number;
  leaks: number;
  ticks: number;
}

/** A match as lists and standings see it. */
export interface MatchView {
  listing: MatchListing;
  isPublic: boolean;
  botsOnly: boolean;
  connectedPlayers: number;
  /** Only in a tournament, since it changes all the time, and each change is sent to the other nodes. */
  progress?: TeamProgress;
}

export type BattleResult = Omit<MatchResult, 'code' | 'endedAt'>;

function gameOf({
  pack,
  lobby,
  world,
}: MatchContext): Pick<MatchListing, 'level' | 'levelName' | 'difficulty' | 'mode' | 'wave'> {
  const { level, difficulty, mode } = lobby;
  return { level, levelName: levelOf(pack, level).name, difficulty, mode, wave: world?.data.wavesBegun ?? 0 };
}

export function summaryOf(context: MatchContext): MatchSummary {
  const { lobby } = context;
  return {
    ...gameOf(context),
    host: seatAt(context, lobby.hostSeat)?.name ?? '',
    phase: phaseOf(context),
    players: lobby.seats.filter((seat) => seat.holder !== 'vacant').length,
    freeSeats: lobby.seatsOpen && !lobby.invite && !hasEnded(context) ? freeSeatIndexes(context).length : 0,
    spectators: spectatorCount(context),
    packId: lobby.packId,
    packName: lobby.packName,
    guarded: lobby.invite !== '',
    delay: lobby.delay,
  };
}

/** A tournament's lobby waits for people, so it is kept as theirs are. */
export function hasOnlyBots({ lobby }: MatchContext): boolean {
  return !lobby.hadPerson && !lobby.tournament;
}

function teamProgressOf(context: MatchContext, team: string): TeamProgress {
  const { pack, lobby, world } = context;
  const { homeHp } = levelOf(pack, lobby.level);
  const { kills = 0, leaks = 0, tick: ticks = 0 } = world?.data ?? {};
  const players = lobby.seats
    .filter(hasOwner)
    .map((seat) => ({ name: seat.name, ready: seat.ready, connected: isConnected(context, seat) }));
  return {
    team,
    pack: pack.hash,
    players,
    ...(world ? keepHealthOf(world) : { homeHp, homeHpMax: homeHp }),
    kills,
    leaks,
    ticks,
  };
}

export function viewOf(context: MatchContext): MatchView {
  const { lobby, env } = context;
  return {
    listing: { code: env.code, ...summaryOf(context) },
    isPublic: lobby.public,
    botsOnly: hasOnlyBots(context),
    connectedPlayers: connectedSeats(context).length,
    ...(lobby.tournament && { progress: teamProgressOf(context, lobby.tournament.team) }),
  };
}

function challengeOf({ pack, lobby }: MatchContext, world: World): Pick<MatchResult, 'challenge' | 'challengeCount'> {
  const { challenge } = levelOf(pack, lobby.level);
  if (!challenge || lobby.mode !== 'campaign') return {};
  const challengeCount = challengeCountOf(world);
  return { challenge: world.data.outcome === 'won' && meetsChallenge(challenge, challengeCount), challengeCount };
}

function expeditionOf(context: MatchContext, run: Run, world: World): ExpeditionResult {
  const { daily, plan } = run;
  return { daily, stageCount: plan.length, isOver: !hasNextStage(context), stages: stagesOf(context, run, world) };
}

export function resultOf(context: MatchContext): BattleResult | null {
  const { world, lobby } = context;
  if (!world?.data.outcome) return null;
  const { run, packId, packName, delay, history } = lobby;
  const seats = lobby.seats.map(({ index, name }) => ({ seat: index, name }));
  const { ticks, kills, leaks, leaked, scores } = totalsOf(world, hasNextStage(context) ? undefined : run?.totals);
  const players = lobby.seats.map(({ index, name, holder }): PlayerResult => {
    const { damage, healing, blocks, rescues, combos } = scores[index] as Score;
    const heroClass = heroClassOf(world, index);
    return {
      ...{ name, bot: holder !== 'person', damage: Math.round(damage), healing: Math.round(healing), blocks },
      ...(heroClass !== undefined && { heroClass, rescues, combos }),
      ...(run && { boons: run.boons[index] }),
    };
  });
  return {
    ...gameOf(context),
    ...keepHealthOf(world),
    pack: context.pack.hash,
    ...(packId !== DEFAULT_PACK_ID && { packId, packName }),
    outcome: world.data.outcome,
    ticks,
    kills,
    leaks,
    players,
    ...(Object.keys(leaked).length > 0 && { leaked }),
    ...challengeOf(context, world),
    ...(run && { expedition: expeditionOf(context, run, world) }),
    ...(history.length > 0 && { history: readHistory(history, seats) }),
    ...(delay > 0 && { delay }),
  };
}
