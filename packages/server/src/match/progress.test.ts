import { expect, test } from 'vitest';
import { Defenders } from '../sim/queries.ts';
import { Match } from './match.ts';
import { withProgress } from './snapshot.ts';
import { calmArena, order, party, place } from './testing/party.ts';

const pack = calmArena({ level: { starting_credits: 100 } });

/** A match with a checkpoint, and what a crash would leave of it. */
function saved(before) {
  const game = party(['ann'], { pack }).start();
  const { token } = game.ask('ann', 'seat');
  before(game);
  const checkpoint = JSON.stringify(game.match.checkpoint());
  const progress = () => JSON.parse(game.match.sinceCheckpoint());
  const crash = (since = progress()) => {
    const restored = Match.restore(pack, withProgress(JSON.parse(checkpoint), since), game.env);
    restored.join('ann', { token });
    return restored;
  };
  return { game, progress, crash };
}

const answersOf = ({ lobby }) => lobby.seats[0].answers;
const refuseMany = (game, from, count) => {
  for (let seq = from; seq < from + count; seq++) game.ask('ann', 'startAction', order('Upgrade', 999, { seq }));
};

test('after a crash, a request from before or after the checkpoint is answered as it was and not applied again', () => {
  const requests = [place('guard', 11, { seq: 1 }), place('guard', 12, { seq: 2 })];
  const answers = [];
  const { game, progress, crash } = saved(({ ask }) => answers.push(ask('ann', 'startAction', requests[0])));
  game.wait(1);
  answers.push(game.ask('ann', 'startAction', requests[1]));
  expect(answers).toMatchObject([{ ok: true }, { ok: true }]);
  expect(answersOf(progress()).entries).toEqual([[2, answers[1].unit]]);

  const restored = crash();
  expect(requests.map((request) => restored.request('ann', 'startAction', request))).toEqual(answers);
  expect([restored.world.entities.count(Defenders), restored.hash()]).toEqual([2, game.match.hash()]);
});

test.each([
  [0, 0],
  [3, 0],
  [0, 3],
  [100, 100],
  [128, 127],
  [128, 128],
  [5, 300],
])('with %i answers before the checkpoint and %i after, the last 128 come back', (before, after) => {
  const { game, crash } = saved((game) => refuseMany(game, 1, before));
  refuseMany(game, before + 1, after);
  const seqs = Array.from({ length: before + after }, (_, index) => index + 1).slice(-128);
  expect(answersOf(crash().snapshot()).entries.map(([seq]) => seq)).toEqual(seqs);
});

test('progress whose seats hold all their answers restores each of them once', () => {
  const { game, progress, crash } = saved((game) => refuseMany(game, 1, 3));
  refuseMany(game, 4, 2);
  const restored = crash({ ...progress(), lobby: game.match.snapshot().lobby });
  expect(answersOf(restored.snapshot()).entries.map(([seq]) => seq)).toEqual([1, 2, 3, 4, 5]);
});

test("a seat's next holder gets none of the last one's answers, even if the snapshot between them was lost", () => {
  const { game, crash } = saved((game) => refuseMany(game, 1, 3));
  game.match.join('bo', { name: 'bo' });
  game.ask('ann', 'leaveSeat');
  game.match.join('cy', { name: 'cy' });
  expect(game.ask('cy', 'seat').seat).toBe(0);
  game.match.checkpoint();
  expect(answersOf(crash().snapshot()).entries).toEqual([]);
});

test('a journal that is saved again and again holds each command once', () => {
  const { game, progress } = saved(() => {});
  const spotsSaved = () => progress().journal.entries.map(([, , , { spot }]) => spot);
  expect([spotsSaved(), spotsSaved()]).toEqual([[], []]);
  game.ask('ann', 'startAction', place('guard', 11));
  expect([spotsSaved(), spotsSaved()]).toEqual([[11], [11]]);
  game.wait(1);
  for (const spot of [12, 13]) game.ask('ann', 'startAction', place('guard', spot));
  expect(spotsSaved()).toEqual([11, 12, 13]);
  expect(progress().journal).toMatchObject({ fromTick: 0, toTick: 20 });
});

test('a refused request or join leaves the journal as it was', async () => {
  const { game, progress, crash } = saved(({ match }) => match.join('fan', { role: 'spectator' }));
  game.ask('ann', 'startAction', place('guard', 11, { seq: 1 }));
  game.wait(1);
  const refused = [
    ['ann', 'noSuchRequest'],
    ['ann', 'rename', { name: 7 }],
    ['ann', 'giveCredits', { to: 3, credits: 1, seq: 2 }],
    ['ann', 'clearField'],
    ['ann', 'rematch'],
    ['fan', 'pause'],
  ];
  for (const [sender, type, payload] of refused) {
    expect((await game.match.request(sender, type, payload)).ok).toBe(false);
    expect(progress()?.journal.entries, type).toHaveLength(1);
  }
  expect(game.match.join('late', { name: 'x'.repeat(25) })).toBe('name_too_long');
  expect(crash().hash()).toBe(game.match.hash());
});
