import { expect, test } from 'vitest';
import { standardBot } from '../bots/api/index.ts';
import { readTurn } from '../bots/read-turn.ts';
import { startMatch, startTestServer } from '../rooms/testing/server.ts';
import { createMatch } from './sim.ts';

test('a whole match over sockets, and the same commands through holdline/sim, end with the same hash', async () => {
  await using server = await startTestServer({ maxRequestsPerSecond: 1e6 });
  const [settings, heroes] = [{ level: 2, difficulty: 'hard', seed: 7 } as const, ['ranger', 'captain']];
  const host = await server.create(settings);
  const clients = [host, await server.join(host.code)];
  for (const [seat, client] of clients.entries()) await client.request('chooseHero', { hero: heroes[seat] });
  const { match: live, runner } = server.room(host.code);
  await startMatch(...clients);

  // The server's clock runs meanwhile, so only the server knows the tick at which a command arrived.
  const commands = [];
  const apply = live.request.bind(live);
  live.request = (id, type, payload) => {
    const seat = clients.findIndex(({ room }) => room.sessionId === id);
    const command = { tick: live.world.data.tick, seat, type, payload, answer: apply(id, type, payload) };
    if (type.endsWith('Action')) commands.push(command);
    return command.answer;
  };
  const [bot, { pack }] = [standardBot(), live];
  while (live.world.data.outcome === null) {
    for (const [seat, client] of clients.entries()) {
      const { tick } = await client.request('clock');
      const answers = [];
      const request = (type, payload) => (answers.push(client.request(type, payload)), answers.at(-1));
      bot(readTurn({ pack, state: client.state, seat, tick: Math.floor(tick), memory: {}, request }));
      // The bot doesn't wait, and a request that is still open when the server stops would reject.
      await Promise.all(answers);
    }
    for (let tick = 0; tick < 20; tick++) runner.tick(false);
    runner.patch();
  }

  const match = createMatch({ ...settings, seats: 2, heroes });
  for (const { tick, seat, type, payload, answer } of commands) {
    match.step(tick - match.tick);
    expect(match.request(seat, type, payload)).toEqual(answer);
  }
  match.step(1e6);
  const accepted = commands.filter(({ answer }) => answer.ok);
  expect(new Set(accepted.map(({ seat }) => seat)).size).toBe(2);
  expect(accepted.map(({ payload }) => payload.action)).toEqual(
    expect.arrayContaining(['Action.Place', 'Action.Skill', 'Action.Move']),
  );
  expect([match.tick, match.outcome, match.hash()]).toEqual([
    live.world.data.tick,
    live.world.data.outcome,
    live.hash(),
  ]);
});
