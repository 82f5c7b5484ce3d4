import { levelOf } from '@holdline/shared/content/pack';
import type { MatchFeed } from '../../net/feed.ts';
import type { Outcome } from '../../storage/progress.ts';

/** How the match ended, or null if it hasn't. */
export function outcomeOf({ state, pack }: MatchFeed): Outcome | null {
  if (state.phase !== 'won' && state.phase !== 'lost') return null;
  const { level, difficulty, mode, wave, homeHp, homeHpMax, kills, leaks } = state;
  return {
    ...{ level, difficulty, mode, wave, homeHp, homeHpMax, kills, leaks },
    levelName: levelOf(pack, level).name,
    outcome: state.phase,
    ticks: state.tick,
    players: [...state.players.values()].sort((a, b) => a.seat - b.seat),
  };
}
