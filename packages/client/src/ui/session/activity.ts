import { padUsedMs } from '../../input/pad-poller.ts';
import type { MatchSession } from '../../net/feed.ts';

/** Well under any useful `--afk-seconds`, and too seldom to matter to a connection's budget. */
const REPORT_MS = 2000;
const INPUTS = ['pointermove', 'pointerdown', 'keydown', 'wheel'];

/** Tells the server that the player is there, even when they are only looking around. Returns the function that stops. */
export function reportActivity(session: MatchSession): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let reportedMs = -Infinity;
  let hadAutopilot = false;

  function report(): void {
    const player = session.state.players.get(String(session.seat.peek()));
    if (!player || session.state.phase === 'lobby') return;
    // Somebody whose seat a bot has just taken gets it back at once.
    const isDue = performance.now() - reportedMs >= REPORT_MS || (player.autopilot && !hadAutopilot);
    hadAutopilot = player.autopilot;
    if (!isDue) return;
    reportedMs = performance.now();
    void session.request('active');
  }

  for (const type of INPUTS) addEventListener(type, report, { capture: true, passive: true, signal });
  signal.addEventListener('abort', padUsedMs.subscribe(report));
  return () => listening.abort();
}
