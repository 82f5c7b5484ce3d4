import { expect, test } from 'vitest';
import { party } from '../match/testing/party.ts';
import { IdleTimer } from './idle-timer.ts';

/** After how many seconds the room closes, and why. */
function closing(game) {
  const timer = new IdleTimer(game.match, { idleSeconds: 100, emptySeconds: 30 });
  game.state();
  for (let seconds = 1; seconds < 1000; seconds++) {
    const reason = timer.countSecond();
    if (reason) return [seconds, reason];
  }
  return null;
}

test("a match's delay is added to both limits", () => {
  const left = party(['ann'], { delay: 60, invite: 'x' });
  left.match.disconnect('ann');
  expect([closing(left), closing(party(['ann'], { delay: 60, invite: 'x' }))]).toEqual([
    [91, 'empty'],
    [161, 'idle'],
  ]);
});

test('a team that waits for the organiser is not idle, but its spectators alone are', () => {
  const tournament = { id: 'cup', team: 'Reds' };
  const watched = party([], { tournament });
  watched.watch('fan');
  expect([closing(party(['ann'], { tournament })), closing(watched)]).toEqual([null, [101, 'idle']]);
});
