import { expect, test } from 'vitest';
import { scratchFolder } from '../content/testing/scratch-pack.ts';
import { writeQuickPack } from '../store/testing/quick-pack.ts';
import { refusalOf, startMatch, startTestServer, until } from './testing/server.ts';

/** A lost match of two, whose rematch is open. */
async function loseWithTroll(server) {
  const host = await server.create({ level: 2 });
  const troll = await server.join(host.code, { device: 'troll' });
  const { token } = await troll.request('seat');
  await startMatch(host, troll);
  await until(() => host.state.phase === 'lost');
  const { code } = await host.request('rematch');
  return { host, token, code };
}

test('a kick on the result screen reaches somebody who has gone ahead to the rematch', async () => {
  await using server = await startTestServer({ content: writeQuickPack(scratchFolder()) });
  const { host, token, code } = await loseWithTroll(server);
  const ahead = await server.join(code, { token, device: 'troll' });

  await host.request('kick', { seat: 1 });
  expect(await ahead.farewell()).toBe('kicked');
  expect(await refusalOf(server.join(code, { role: 'spectator', device: 'troll' }))).toBe('kicked');
});

test('a kick on the result screen reaches a rematch that has been unloaded', async () => {
  await using server = await startTestServer({ content: writeQuickPack(scratchFolder()), data: scratchFolder() });
  const { host, token, code } = await loseWithTroll(server);
  await server.room(code).close('empty');

  await host.request('kick', { seat: 1 });
  await until(() => server.room(code)?.match.snapshot().lobby.kicks.length === 1);
  for (const options of [{ token }, { role: 'spectator', device: 'troll' }])
    expect(await refusalOf(server.join(code, options))).toBe('kicked');
});
