import { levelOf } from '@holdline/shared/content/pack';
import type { ExpeditionResult, MatchListing, MatchResult, PlayerResult } from '@holdline/shared/protocol/http';
import { meetsChallenge } from '@holdline/shared/rules/challenge';
import { challengeCountOf, heroClassOf, keepHealthOf } from '../sim/commands/read.ts';
import type { Score } from '../sim/components.ts';
import type { World } from '../sim/world.ts';
import type { Run } from './expedition/run.ts';
import { hasNextStage, stagesOf, totalsOf } from './expedition/stages.ts';
import { freeSeatIndexes } from './seats.ts';
import { hasEnded, phaseOf, seatAt, spectatorCount, type MatchContext } from './context.ts';

export type MatchSummary = Omit<MatchListing, 'code'>;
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
    freeSeats: lobby.seatsOpen && !hasEnded(context) ? freeSeatIndexes(context).length : 0,
    spectators: spectatorCount(context),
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
  const { run } = lobby;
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
    outcome: world.data.outcome,
    ticks,
    kills,
    leaks,
    players,
    ...(Object.keys(leaked).length > 0 && { leaked }),
    ...challengeOf(context, world),
    ...(run && { expedition: expeditionOf(context, run, world) }),
  };
}
