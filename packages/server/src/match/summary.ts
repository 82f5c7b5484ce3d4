import { levelOf } from '@holdline/shared/content/pack';
import type { MatchListing, MatchResult, PlayerResult } from '@holdline/shared/protocol/http';
import { heroClassOf, keepHealthOf, scoreOf } from '../sim/commands/read.ts';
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

export function resultOf(context: MatchContext): BattleResult | null {
  const { world } = context;
  if (!world?.data.outcome) return null;
  const { outcome, tick, kills, leaks } = world.data;
  const players = context.lobby.seats.map(({ index, name, holder }): PlayerResult => {
    const { damage, healing, blocks, rescues, combos } = scoreOf(world, index);
    const heroClass = heroClassOf(world, index);
    const score = { damage: Math.round(damage), healing: Math.round(healing), blocks };
    return { name, bot: holder !== 'person', ...score, ...(heroClass !== undefined && { heroClass, rescues, combos }) };
  });
  return {
    ...gameOf(context),
    ...keepHealthOf(world),
    pack: context.pack.hash,
    outcome,
    ticks: tick,
    kills,
    leaks,
    players,
  };
}
