import type { Reason } from '@holdline/shared/protocol/answers';
import type { Condition } from '@holdline/shared/protocol/requests';
import { hasEnded, phaseOf, type Connection, type MatchContext } from '../context.ts';

const CONDITIONS: Record<Condition, { isMet(context: MatchContext): boolean; otherwise: Reason }> = {
  lobby: { isMet: ({ world }) => !world, otherwise: 'not_in_lobby' },
  running: { isMet: (context) => phaseOf(context) === 'running', otherwise: 'not_running' },
  battle: { isMet: (context) => context.world !== null && !hasEnded(context), otherwise: 'not_running' },
  unfinished: { isMet: (context) => !hasEnded(context), otherwise: 'not_running' },
  ended: { isMet: hasEnded, otherwise: 'not_ended' },
  practice: { isMet: ({ lobby }) => lobby.mode === 'practice', otherwise: 'not_practice' },
  unlocked: { isMet: ({ lobby }) => !lobby.tournament, otherwise: 'locked' },
};

/** The reason for the first condition that is not met. */
export function conditionRefusal(context: MatchContext, needs: readonly Condition[] = []): Reason | null {
  const unmet = needs.find((condition) => !CONDITIONS[condition].isMet(context));
  return unmet ? CONDITIONS[unmet].otherwise : null;
}

/** For a request that shows the sender's own words to others. */
export function speechRefusal({ env }: MatchContext, { identity }: Connection): Reason | null {
  return env.moderator.isMuted(identity) ? 'muted' : null;
}
