import type { MatchSession } from '../../net/feed.ts';

/**
 * Pauses the match while a menu is open, if the player is the only active human, whose vote then decides. Returns a
 * function that resumes it, or undefined if it didn't pause.
 */
export function pauseIfAlone(session: MatchSession): (() => void) | undefined {
  const { phase, pause, players } = session.state;
  const present = [...players.values()].filter((player) => player.connected && !player.autopilot);
  const underWay = phase === 'running' || (phase === 'paused' && pause === 'countdown');
  if (!underWay || present.length !== 1 || present[0]?.seat !== session.seat.peek()) return;
  void session.request('vote', { topic: 'pause' });
  return () => void session.request('vote', { topic: 'resume' });
}
