import type { MatchSession } from '../../net/feed.ts';

/**
 * Someone with only bots for company expects a menu to stop the game. Their vote alone decides it.
 * Returns the function that goes on again, if it paused.
 */
export function pauseIfAlone(session: MatchSession): (() => void) | undefined {
  const { phase, pause, players } = session.state;
  const present = [...players.values()].filter((player) => player.connected && !player.autopilot);
  const underWay = phase === 'running' || (phase === 'paused' && pause === 'countdown');
  if (!underWay || present.length !== 1 || present[0]?.seat !== session.seat.peek()) return;
  void session.request('vote', { topic: 'pause' });
  return () => void session.request('vote', { topic: 'resume' });
}
