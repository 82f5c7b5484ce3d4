import { expect, test } from 'vitest';
import { scratchFolder } from '../content/testing/scratch-pack.ts';
import { writeQuickPack } from '../store/testing/quick-pack.ts';
import { refusalOf, startMatch, startTestServer, until } from './testing/server.ts';

test('a kick on the result screen reaches somebody who has gone ahead to the rematch', async () => {
  await using server = await startTestServer({ content: writeQuickPack(scratchFolder()) });
  const host = await server.create({ level: 2 });
  const troll = await server.join(host.code, { device: 'troll' });
  const { token } = await troll.request('seat');
  await startMatch(host, troll);
  await until(() => host.state.phase === 'lost');
  const { code } = await host.request('rematch');
  const ahead = await server.join(code, { token, device: 'troll' });

  await host.request('kick', { seat: 1 });
  expect(await ahead.farewell()).toBe('kicked');
  expect(await refusalOf(server.join(code, { role: 'spectator', device: 'troll' }))).toBe('kicked');
});
