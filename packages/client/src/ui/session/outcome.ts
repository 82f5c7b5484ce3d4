import { levelOf } from '@holdline/shared/content/pack';
import { meetsChallenge } from '@holdline/shared/rules/challenge';
import type { MatchState } from '@holdline/shared/state/match-state';
import type { MatchFeed, MatchSession } from '../../net/feed.ts';
import type { Outcome, RunStage } from '../../storage/progress.ts';

/** Undefined outside an expedition. */
export function runStageOf({ stage, stageLevels, daily }: MatchState): RunStage | undefined {
  return stage > 0 ? { stage, stageCount: stageLevels.length, daily } : undefined;
}

type Source = Pick<MatchFeed, 'state' | 'pack'> & Partial<Pick<MatchSession, 'isLoadingPack'>>;

/** How the match ended, or null if it hasn't. A player who was away may find it over before its pack has arrived. */
export function outcomeOf({ state, pack, isLoadingPack }: Source): Outcome | null {
  if ((state.phase !== 'won' && state.phase !== 'lost') || isLoadingPack?.value) return null;
  const { level, difficulty, mode, wave, homeHp, homeHpMax, kills, leaks, challengeCount } = state;
  const { name, challenge } = levelOf(pack, level);
  const players = [...state.players.values()].sort((a, b) => a.seat - b.seat);
  return {
    ...{ level, difficulty, mode, wave, homeHp, homeHpMax, kills, leaks },
    packId: state.packId,
    levelName: name,
    outcome: state.phase,
    ticks: state.tick,
    players: players.map(({ seat, name, bot, damage, healing, blocks, heroClass, rescues, combos, boons }) => ({
      ...{ seat, name, bot, damage, healing, blocks, heroClass, rescues, combos },
      boons: [...boons],
    })),
    leaked: Object.fromEntries(state.leaked.entries()),
    run: runStageOf(state),
    ...(challenge &&
      mode === 'campaign' && {
        challenge: state.phase === 'won' && meetsChallenge(challenge, challengeCount),
        challengeCount,
      }),
  };
}
