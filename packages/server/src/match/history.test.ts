import { expect, test } from 'vitest';
import { readHistory } from '@holdline/shared/state/history';
import { calmArena, party, place } from './testing/party.ts';

const historyOf = (state) => readHistory(state.history, state.players.values());
const rules = { starting_credits: 50, income: 2, home_hp: 2 };

test("samples each player's credits and damage and the keep every 5 s and at the end, with a gap before a latecomer", () => {
  // Each blob takes 20 s over the lane, and outlives the arrows.
  const waves = [{ enemy_types: { blob: 2 }, spawn_interval: 6, next_wave_interval: 10 }];
  const pack = calmArena({ rules, level: { prep_time: 1, waves } });
  pack.enemies.blob.hp = 1e6;
  const game = party(['ann'], { pack }).start();
  game.ask('ann', 'startAction', place('bow', 21));
  game.wait(7);
  game.match.join('bo', { name: 'bo' });
  game.wait(60);

  const result = game.match.result();
  const { ticks, homeHp, players } = result.history;
  expect(ticks).toEqual([0, 100, 200, 300, 400, 500, 600, result.ticks]);
  // The blobs come at 7 s and 13 s.
  expect(homeHp).toEqual([2, 2, 2, 2, 2, 2, 1, 0]);
  expect(players[0].credits.slice(0, 3)).toEqual([
    50,
    expect.closeTo(50 - 8 + 10, -0.5),
    expect.closeTo(50 - 8 + 20, -0.5),
  ]);
  expect([players[0].damage[0], players[0].damage.at(-1)]).toEqual([0, result.players[0].damage]);
  expect(result.players[0].damage).toBeGreaterThan(0);
  expect(players[1].damage).toEqual([null, null, 0, 0, 0, 0, 0, 0]);
  expect(historyOf(game.state())).toEqual(result.history);
});

test('a long battle keeps under 96 samples, evenly spaced, through a restore', () => {
  const game = party(['ann'], { pack: calmArena({ rules, level: { prep_time: 2000 } }) }).start();
  for (let minute = 0; minute < 16; minute++) {
    game.wait(60);
    game.state();
  }
  // 16 minutes would be 193 samples at 5 s and 97 at 10 s.
  const everyTwentySeconds = Array.from({ length: 49 }, (_, index) => index * 400);
  expect(historyOf(game.state()).ticks).toEqual(everyTwentySeconds);
  expect(historyOf(game.restored().state)).toEqual(historyOf(game.state()));
});
