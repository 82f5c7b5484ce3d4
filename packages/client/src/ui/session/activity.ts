import { gamepadUsedMs } from '../../input/pad-poller.ts';
import type { MatchSession } from '../../net/feed.ts';

/** This is well under any useful `--afk-seconds`, and well within the connection's rate limit. */
const REPORT_MS = 2000;
const INPUTS = ['pointermove', 'pointerdown', 'keydown', 'wheel'];

/** Reports any input to the server, so that the player is not marked idle. Returns a function that stops it. */
export function reportActivity(session: MatchSession): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let reportedMs = -Infinity;
  let hadAutopilot = false;

  function report(): void {
    const player = session.state.players.get(String(session.seat.peek()));
    if (!player || session.state.phase === 'lobby') return;
    // If a bot has just taken over the seat, the report is sent at once to take it back.
    const isDue = performance.now() - reportedMs >= REPORT_MS || (player.autopilot && !hadAutopilot);
    hadAutopilot = player.autopilot;
    if (!isDue) return;
    reportedMs = performance.now();
    void session.request('active');
  }

  for (const type of INPUTS) addEventListener(type, report, { capture: true, passive: true, signal });
  signal.addEventListener('abort', gamepadUsedMs.subscribe(report));
  return () => listening.abort();
}
